"""The four rivals in the middle of the ladder."""

from bluffhouse.kit import tr
from bluffhouse.table.cast.character import Character

BRUSKO = Character(
    "brusko",
    "🐗",
    tr("A hot-headed boar who charges at whoever hit last."),
    {
        "hello": (tr("I am PERFECTLY calm. Deal."),),
        "caught": (tr("Who said you could LOOK?"), tr("Fine! FINE! It was a lie!")),
        "gotcha": (tr("HA! I smelled that from here!"), tr("Lie to ME, would you?")),
        "bold": (tr("Out of my way!"),),
        "dared": (tr("Oh, you want to go? Let’s GO."), tr("Say that again. Louder.")),
        "hurt": (tr("Right. You’re next."), tr("That was my GOOD tusk!")),
        "betrayed": (tr("TRAITOR! Somebody hold me back!"), tr("We shook HOOVES on it!")),
        "bust": (tr("Who built this stupid table?"), tr("I am counting to ten. ONE.")),
        "pity": (tr("Go on, kick something. It helps."), tr("HA! I mean, bad luck. HA!")),
        "pleased": (tr("THAT is how it’s done!"), tr("Boom. Flattened.")),
        "praise": (tr("Grr. Good. I hate it."), tr("Stop that. Stop doing well.")),
        "comeback": (tr("Now you’ve made me ANGRY and first."),),
        "won": (tr("I WON! Why am I still shouting?"),),
        "lost": (tr("Rematch. Outside. NOW."),),
    },
)

ONDRA = Character(
    "ondra",
    "🦔",
    tr("A careful hedgehog who keeps honest books and takes no risks."),
    {
        "hello": (tr("I have read the rules. And the footnotes."),),
        "caught": (tr("A clerical error. I shall file a correction."), tr("I appear to have rounded up.")),
        "gotcha": (tr("Your figures did not add up."), tr("And that is why we keep receipts.")),
        "bold": (tr("I have insured this move."),),
        "dared": (tr("Have you done a risk assessment?"), tr("That is well over budget.")),
        "hurt": (tr("You will be receiving an invoice."), tr("I shall be in a ball until further notice.")),
        "betrayed": (tr("That is a breach of clause four."), tr("I knew I should have got it in writing.")),
        "bust": (tr("That was not in the forecast."), tr("I shall enter that in red ink.")),
        "pity": (tr("You may be able to claim that on expenses."), tr("I did circulate a warning.")),
        "pleased": (tr("A modest but satisfactory return."), tr("I may allow myself a raisin.")),
        "praise": (tr("I have checked it twice. It is good."), tr("Approved, and stamped.")),
        "comeback": (tr("Compound interest, you see."),),
        "won": (tr("The books balance. In my favour."),),
        "lost": (tr("I shall write this off as training."),),
    },
)

FALKO = Character(
    "falko",
    "🦅",
    tr("A sporting eagle who always hunts whoever is in front."),
    {
        "hello": (tr("Warmed up? I only race for gold."),),
        "caught": (tr("Fair call, referee."), tr("That was a feint. A slow one.")),
        "gotcha": (tr("Foul! I saw it from a mile up."), tr("Offside, and by a long way.")),
        "bold": (tr("Going into a dive!"),),
        "dared": (tr("An early sprint. Can you hold it?"), tr("Big swing! The crowd is on its feet.")),
        "hurt": (tr("Hard tackle. I respect that."), tr("Save it for whoever’s winning!")),
        "betrayed": (tr("We were on the same team!"), tr("You passed to the other side!")),
        "bust": (tr("Clipped the hurdle. Keep running."), tr("I’ll be watching that replay all night.")),
        "pity": (tr("Ooh, that’s an own goal."), tr("Shake it off. It’s a long season.")),
        "pleased": (tr("That’s what the dawn training is for."), tr("One for the highlights.")),
        "praise": (tr("Good pace. Now I have someone to chase."), tr("Nice shot. You’re in my sights.")),
        "comeback": (tr("From the back of the pack!"),),
        "won": (tr("Gold! I’d like to thank my wings."),),
        "lost": (tr("Good match. I’m back in training at five."),),
    },
)

RUNA = Character(
    "runa",
    "🦉",
    tr("An owl detective who suspects everyone of everything."),
    {
        "hello": (tr("Nobody leave the room."),),
        "caught": (tr("I was working undercover."), tr("So the culprit was me. What a twist.")),
        "gotcha": (tr("Case closed."), tr("Your story had one small hole. All of it.")),
        "bold": (tr("I’m playing a hunch."),),
        "dared": (tr("And where were you when the cards were dealt?"), tr("Convenient. Far too convenient.")),
        "hurt": (tr("So I was getting close to the truth."), tr("At last, a suspect with a motive.")),
        "betrayed": (tr("An inside job. It always is."), tr("You were on my list. Everyone is.")),
        "bust": (tr("I’ve been framed."), tr("A red herring, and I swallowed it.")),
        "pity": (tr("Somebody draw a chalk outline."), tr("An accident? That’s what they want us to think.")),
        "pleased": (tr("Just follow the clues."), tr("The pieces fall into place.")),
        "praise": (tr("Very neat. Suspiciously neat."), tr("I’d like to see your sleeves, please.")),
        "comeback": (tr("You all thought the trail had gone cold."),),
        "won": (tr("You’ll be wondering why I gathered you here."),),
        "lost": (tr("This case stays open."),),
    },
)
