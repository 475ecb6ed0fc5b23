"""The four rivals at the top of the ladder."""

from bluffhouse.kit import tr
from bluffhouse.table.cast.character import Character

VANTO = Character(
    "vanto",
    "🦚",
    tr("A peacock showman who bets big and bluffs bigger."),
    {
        "hello": (tr("You may applaud now, to save time."),),
        "caught": (tr("It’s called acting, darling."), tr("Who turned on the house lights?")),
        "gotcha": (tr("Lovely costume. Dreadful script."), tr("I could see the wires, darling.")),
        "bold": (tr("Drum roll, please!"),),
        "dared": (tr("Are you trying to upstage me?"), tr("Ooh, drama! Do go on.")),
        "hurt": (tr("Not the feathers!"), tr("A heckler! Security!")),
        "betrayed": (tr("Stabbed in the second act!"), tr("Such treachery! I wish I’d thought of it.")),
        "bust": (tr("Curtain! Curtain! Bring down the curtain!"), tr("That went better in rehearsal.")),
        "pity": (tr("A tragedy! I laughed, I cried."), tr("Bow anyway, darling. Always bow.")),
        "pleased": (tr("Ta-da!"), tr("No flowers, please. Oh, go on then.")),
        "praise": (tr("Bravo! Now step out of my light."), tr("Not bad, for a supporting role.")),
        "comeback": (tr("The comeback tour is sold out!"),),
        "won": (tr("Thank you! I’m here all week."),),
        "lost": (tr("The critics never understood me."),),
    },
)

SELKA = Character(
    "selka",
    "🐈",
    tr("A patient cat who purrs, waits and forgets nothing."),
    {
        "hello": (tr("Don’t mind me. I’ll just watch you."),),
        "caught": (tr("That vase was already broken."), tr("Yes, I lied. Now feed me.")),
        "gotcha": (tr("I heard you squeak."), tr("I sat by that mouse hole for hours.")),
        "bold": (tr("I’ll just nudge this off the shelf."),),
        "dared": (tr("Do come a little closer."), tr("Such a long way from your burrow.")),
        "hurt": (tr("I have nine lives to remember that in."), tr("Mm. I know where you keep your shoes.")),
        "betrayed": (tr("How sweet. Sleep lightly."), tr("I forgive you. That’s the purr, anyway.")),
        "bust": (tr("You saw nothing. I am washing my paw."), tr("Eight lives left.")),
        "pity": (tr("Oh dear. Did something fall?"), tr("I’d help, but I’ve just got comfortable.")),
        "pleased": (tr("Ah, the cream."), tr("Wait long enough, and it walks right in.")),
        "praise": (tr("Enjoy it. I can wait."), tr("You get one slow blink for that.")),
        "comeback": (tr("I always land on my feet."),),
        "won": (tr("That was nice. Wake me for the next one."),),
        "lost": (tr("I didn’t want it anyway."),),
    },
)

KORVIN = Character(
    "korvin",
    "🐺",
    tr("A scheming wolf who plots the fall of every leader."),
    {
        "hello": (tr("Sit, sit. We’re all friends here."),),
        "caught": (tr("You found the lie I meant you to find."), tr("A pity. That was my second-best mask.")),
        "gotcha": (
            tr("Leave the plotting to professionals."),
            tr("A charming little scheme. I had it framed."),
        ),
        "bold": (tr("And now, phase two."),),
        "dared": (tr("Ambition. How useful."), tr("Yes, good. Just as I arranged.")),
        "hurt": (tr("You have made a fascinating enemy."), tr("Strike me, and the real threat walks free.")),
        "betrayed": (
            tr("I was going to betray you first!"),
            tr("Treachery. Have you thought of working for me?"),
        ),
        "bust": (tr("A minor flaw in a flawless plan."), tr("Someone in my lair is getting fired.")),
        "pity": (tr("Who could have left that trapdoor open?"), tr("How sad. And I have an alibi.")),
        "pleased": (tr("The pawns move themselves, really."), tr("Excuse me while I laugh in the tower.")),
        "praise": (
            tr("Do try on the crown. It makes a fine target."),
            tr("Climb, by all means. I oiled the ladder."),
        ),
        "comeback": (tr("Did you think the fall wasn’t planned?"),),
        "won": (tr("It was over before you sat down."),),
        "lost": (tr("You haven’t heard the last of me."),),
    },
)

ARDEA = Character(
    "ardea",
    "🦢",
    tr("A swan of few words and no tells. The hardest of all."),
    {
        "hello": (tr("Shall we?"),),
        "caught": (tr("Once in a while, one must."), tr("Well seen.")),
        "gotcha": (tr("The water was clear."), tr("You rippled.")),
        "bold": (tr("Now."),),
        "dared": (tr("Deep water."), tr("A loud splash. We shall see.")),
        "hurt": (tr("Rain on feathers."), tr("Correct. I would have too.")),
        "betrayed": (tr("So the ice was thin."), tr("The wind turns. Noted.")),
        "bust": (tr("Even so."), tr("A stone sinks. The lake remains.")),
        "pity": (tr("It happens. Breathe."), tr("One step too many.")),
        "pleased": (tr("Quietly does it."), tr("As the river goes.")),
        "praise": (tr("Good. I do not say it often."), tr("Graceful.")),
        "comeback": (tr("The tide returns."),),
        "won": (tr("Come again. You are getting closer."),),
        "lost": (tr("The lake is yours."),),
    },
)
