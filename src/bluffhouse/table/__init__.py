"""One room from lobby to standings. Pure: time and chance come in as arguments."""
