"""The four rivals at the foot of the ladder."""

from bluffhouse.kit import tr
from bluffhouse.table.cast.character import Character

MIMO = Character(
    "mimo",
    "🐣",
    tr("A nervous chick who plays it safe and believes everything."),
    {
        "hello": (tr("Is this seat taken? I can stand."),),
        "caught": (tr("Eep. Was it the trembling?"), tr("I only fibbed a very small amount.")),
        "gotcha": (tr("Oh! People can just say things?"), tr("Sorry! I didn’t think that would be a fib.")),
        "bold": (tr("I’m doing it with my eyes shut."),),
        "dared": (tr("Is that allowed? It sounds dangerous."), tr("I’ll watch from under the table.")),
        "hurt": (tr("Ow. Did I do something wrong?"), tr("But I’m so small!")),
        "betrayed": (tr("But I made us matching badges."), tr("I’m sure you had a lovely reason.")),
        "bust": (tr("I would like to go back in the egg."), tr("This is why I don’t go outside.")),
        "pity": (tr("Oh no. Do you need a blanket?"), tr("That made my feathers hurt.")),
        "pleased": (tr("Was that good? Did I do a good one?"), tr("I must write home about this.")),
        "praise": (tr("Wow. Can I have your autograph?"), tr("I want to play like that when I grow up.")),
        "comeback": (tr("I’m in front? Who do I give it back to?"),),
        "won": (tr("I won? Should I apologise?"),),
        "lost": (tr("Thank you for having me."),),
    },
)

TARKO = Character(
    "tarko",
    "🐐",
    tr("A daredevil goat who leaps first and never looks."),
    {
        "hello": (tr("No brakes, no plan. Let’s go!"),),
        "caught": (tr("Worth it!"), tr("Ha! Nearly cleared that fence.")),
        "gotcha": (tr("Ha! Straight into the hedge!"), tr("Great stunt. Shame about the landing.")),
        "bold": (tr("Hold my helmet."),),
        "dared": (tr("Yes! Higher! HIGHER!"), tr("Now that’s what I call a cliff.")),
        "hurt": (tr("Ooh, good headbutt!"), tr("Is that all? I’ve hit harder walls.")),
        "betrayed": (tr("You cut my rope! While I was on it!"), tr("Hey! We were jumping together!")),
        "bust": (tr("I’m fine! The ground broke my fall."), tr("Again! Again!")),
        "pity": (tr("Spectacular crash. Ten out of ten."), tr("Walk it off. I always do.")),
        "pleased": (tr("Wheee! No idea how I did that."), tr("And they said I needed a parachute.")),
        "praise": (tr("Whoa! Do that again, but on fire."), tr("You stuck the landing!")),
        "comeback": (tr("Told you. I bounce."),),
        "won": (tr("Top of the mountain! How do I get down?"),),
        "lost": (tr("What a ride. Same cliff tomorrow?"),),
    },
)

ALBA = Character(
    "alba",
    "🐑",
    tr("A kindly sheep who hates to lie and thinks the best of you."),
    {
        "hello": (tr("I brought biscuits for everyone."),),
        "caught": (tr("Oh, what a relief. I felt dreadful."), tr("I never could pull the wool over anyone.")),
        "gotcha": (tr("I’m sure you only miscounted, dear."), tr("A fib? At my table?")),
        "bold": (tr("Goodness, it must be the tea talking."),),
        "dared": (tr("If you say so, dear."), tr("Do take a scarf if you’re going that far.")),
        "hurt": (tr("And after I knitted you those socks."), tr("I expect your hand slipped, dear.")),
        "betrayed": (tr("I’m not cross. Only disappointed."), tr("No biscuit for you. Well, half.")),
        "bust": (tr("Oh, crumbs."), tr("There, I’ve dropped a stitch.")),
        "pity": (tr("Never mind, dear. I’ll put the kettle on."), tr("Have a biscuit. Have two.")),
        "pleased": (tr("Well, isn’t that nice?"), tr("Good things come to those who knit.")),
        "praise": (tr("Oh, well done! That’s going on the fridge."), tr("I always said you had it in you.")),
        "comeback": (tr("There’s life in the old wool yet."),),
        "won": (tr("Me? Let’s say that we all won."),),
        "lost": (tr("What a lovely game. Take some cake home."),),
    },
)

ZEFI = Character(
    "zefi",
    "🦜",
    tr("A parrot with a tall tale for every occasion."),
    {
        "hello": (tr("I invented this game, you know."),),
        "caught": (tr("That was my twin."), tr("It was true when I started saying it.")),
        "gotcha": (tr("Call that a lie? It had no pirates in it."), tr("I told that one myself, years ago.")),
        "bold": (tr("I swear it on my private island."),),
        "dared": (tr("I did that once. Underwater."), tr("Sounds true to me, and I should know.")),
        "hurt": (tr("My uncle the admiral will hear of this."), tr("Didn’t hurt. I was a stunt double.")),
        "betrayed": (
            tr("A liar! At the same table as honest me!"),
            tr("I knew all along. I just look surprised."),
        ),
        "bust": (tr("I did that on purpose. For charity."), tr("That has never happened before. Today.")),
        "pity": (tr("The same happened to me on the moon."), tr("Just tell everyone you won. I do.")),
        "pleased": (
            tr("They teach that move in schools. It’s named after me."),
            tr("And I wasn’t even using my good wing."),
        ),
        "praise": (tr("I taught you that. You won’t remember."), tr("Nice. I’ll be telling it as mine.")),
        "comeback": (tr("I was never behind. Ask anyone but them."),),
        "won": (tr("My thousandth win this week."),),
        "lost": (tr("Another victory, as I shall tell it."),),
    },
)
