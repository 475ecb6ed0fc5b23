TRANSCRIPT = (2, {"target": "5"})


def redeal(state, viewer, rng):
    """Nothing is hidden: dice are drawn from the cup only as they are rolled."""
    return state
