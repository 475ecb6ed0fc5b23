"""What an AI seat says if it is none of the cast, or has used up its own lines."""

from bluffhouse.kit import tr
from bluffhouse.table.cast.character import Lines

HOUSE: Lines = {
    "caught": (
        tr("Ah. You were meant to believe that."),
        tr("In my defence, I hoped you wouldn’t check."),
        tr("So much for my honest face."),
        tr("I’d like to withdraw my last remark."),
        tr("Let’s call it a creative estimate."),
    ),
    "gotcha": (
        tr("Nice try."),
        tr("Your nose was growing."),
        tr("And you said it so nicely, too."),
        tr("I nearly believed that one."),
        tr("The truth is out."),
    ),
    "bold": (
        tr("Go big or go home."),
        tr("Nobody panic."),
        tr("I may regret this."),
        tr("Here goes nothing."),
        tr("Let’s make this interesting."),
    ),
    "dared": (
        tr("That’s a lot of confidence."),
        tr("Oh, so it’s that kind of game."),
        tr("Genius or madness. I can’t tell yet."),
        tr("Did the room just get warmer?"),
        tr("You don’t do things by halves."),
    ),
    "hurt": (
        tr("Why me?"),
        tr("I felt that."),
        tr("And here I thought we got along."),
        tr("I’m taking that personally."),
        tr("You’re off my birthday list."),
    ),
    "betrayed": (
        tr("I trusted you for almost a minute."),
        tr("So that’s what your word is worth."),
        tr("Right under our noses!"),
        tr("And you looked us in the eye."),
        tr("I’ll just take this knife out of my back."),
    ),
    "bust": (
        tr("Let’s never speak of this."),
        tr("It seemed a good idea at the time."),
        tr("Well, that was educational."),
        tr("Can I have that one back?"),
        tr("I blame the lighting."),
        tr("My luck has stepped out for lunch."),
    ),
    "pity": (
        tr("That hurt from over here."),
        tr("A moment of silence, please."),
        tr("Better you than me."),
        tr("I’ll pretend I didn’t see that."),
        tr("It was going so well, too."),
        tr("Ouch. Just ouch."),
    ),
    "pleased": (
        tr("That will do nicely."),
        tr("I’d love to say it was luck."),
        tr("Did everyone see that?"),
        tr("I could get used to this."),
        tr("Don’t mind if I do."),
        tr("Somebody write that down."),
    ),
    "praise": (
        tr("All right, that was good."),
        tr("Leave some for the rest of us."),
        tr("I’m clapping on the inside."),
        tr("Have you been practising?"),
        tr("I’m starting to worry about you."),
        tr("Now you’re just showing off."),
    ),
    "comeback": (tr("Remember me?"), tr("The view is better from up here.")),
    "won": (tr("Good game. I’d say that either way."),),
    "lost": (tr("Well played. One more?"),),
}
