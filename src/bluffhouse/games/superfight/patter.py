"""What a fighter's owner says about each trait. Every line stands alone, and suits any card with that trait.

A stored boast names its lines by position: add new ones at the end.
"""

from bluffhouse.kit import Text, trc

# Of one's own fighter: a strength is flaunted, and a weakness is talked up.
PRIDE: dict[str, tuple[Text, ...]] = {
    "strong": (
        trc("boast", "One good punch from us and we can all go home."),
        trc("boast", "We could lift the whole ring, with you in it."),
    ),
    "huge": (
        trc("boast", "At our size, we win just by sitting down."),
        trc("boast", "We’re so big that you’ll be fighting in the shade."),
    ),
    "magic": (
        trc("boast", "One spell, and you spend the evening as a frog."),
        trc("boast", "We have magic, so the laws of physics are your problem."),
    ),
    "armed": (
        trc("boast", "We came armed. Did nobody tell you it was allowed?"),
        trc("boast", "With a weapon like ours, you won’t even get close."),
    ),
    "tough": (
        trc("boast", "Hit us all you like. You’ll only hurt your hand."),
        trc("boast", "We can take a beating all day and ask for seconds."),
    ),
    "fast": (
        trc("boast", "We’re so quick that it’ll be over before you blink."),
        trc("boast", "You can’t hit what you can’t catch."),
    ),
    "clever": (
        trc("boast", "We’re three moves ahead, and you lose in two."),
        trc("boast", "We have the brains, and you’re walking right into our plan."),
    ),
    "fierce": (
        trc("boast", "We were furious before we even got here."),
        trc("boast", "With a temper like ours, I’d start running now."),
    ),
    "many": (
        trc("boast", "You’re outnumbered. Go on, count us."),
        trc("boast", "Knock one of us down and the rest pile on."),
    ),
    "fiery": (
        trc("boast", "We bring the heat, and you’re about to be toast."),
        trc("boast", "How would you like to be cooked: rare or well done?"),
    ),
    "icy": (
        trc("boast", "We’ll freeze you solid and let you thaw in spring."),
        trc("boast", "It’s hard to fight back when your teeth are chattering."),
    ),
    "wet": (
        trc("boast", "You’re about to get soaked. I hope you can swim."),
        trc("boast", "One big splash and you’re down the drain."),
    ),
    "electric": (
        trc("boast", "Touch us once and your hair will never lie flat again."),
        trc("boast", "One zap and it’s lights out for you."),
    ),
    "flying": (
        trc("boast", "We’ll be up in the air, dropping things on you."),
        trc("boast", "We can fly. Did you bring a ladder?"),
    ),
    "machine": (
        trc("boast", "Machines don’t get tired, and they don’t feel sorry."),
        trc("boast", "We have the machinery to flatten you at the push of a button."),
    ),
    "sneaky": (
        trc("boast", "You’ll never see us coming."),
        trc("boast", "Who said anything about fighting fair?"),
    ),
    "scary": (
        trc("boast", "One look at us and you’ll be sleeping with the light on."),
        trc("boast", "We’re so terrifying that even I stand well back."),
    ),
    "charming": (
        trc("boast", "Nobody could bring themselves to hit such a darling."),
        trc("boast", "We’re so charming that you’ll end up cheering for us."),
    ),
    "loud": (
        trc("boast", "With the racket we make, you won’t hear yourself think."),
        trc("boast", "You’ll need both hands just to cover your ears."),
    ),
    "gross": (
        trc("boast", "To beat us you’d have to touch us. Good luck with that."),
        trc("boast", "We’re so disgusting that you’ll give up just to go and wash."),
    ),
    "gentle": (
        trc("boast", "It’s always the sweet ones who snap."),
        trc("boast", "We’ll be so nice that you’ll surrender out of guilt."),
    ),
    "tiny": (
        trc("boast", "We’re small, so good luck hitting us."),
        trc("boast", "Being little just means that we go for the ankles."),
    ),
    "slow": (
        trc("boast", "We’re not slow, we’re letting you wear yourself out."),
        trc("boast", "We take our time, but we always get there."),
    ),
    "clumsy": (
        trc("boast", "When we fall over, we’ll be falling on you."),
        trc("boast", "You can’t predict our next move, because neither can we."),
    ),
    "distracted": (
        trc("boast", "We can beat you without even paying attention."),
        trc("boast", "Our mind is elsewhere, so your mind games are wasted."),
    ),
    "timid": (
        trc("boast", "Nothing is more dangerous than a cornered coward."),
        trc("boast", "We panic, and when we panic we hit very hard."),
    ),
    "fragile": (
        trc("boast", "If you break us, you pay for us."),
        trc("boast", "We may fall apart, but you’ll trip over the pieces."),
    ),
}

# Of the other fighter: a strength is brushed off, and a weakness is mocked.
SCORN: dict[str, tuple[Text, ...]] = {
    "strong": (trc("boast", "All that muscle, and no idea where to put it."),),
    "huge": (trc("boast", "A target that big is hard to miss."),),
    "magic": (trc("boast", "I’ve seen better magic at a children’s party."),),
    "armed": (trc("boast", "Put that weapon down before you hurt yourself."),),
    "tough": (trc("boast", "Even the toughest nut cracks in the end."),),
    "fast": (trc("boast", "All that speed will come in handy for running away."),),
    "clever": (trc("boast", "While you’re busy thinking, we’ll be busy winning."),),
    "fierce": (trc("boast", "That temper is nothing that a nap wouldn’t fix."),),
    "many": (trc("boast", "Bring as many as you like. They can carry you home."),),
    "fiery": (trc("boast", "Nice bit of heat. I’ll fetch the marshmallows."),),
    "icy": (trc("boast", "A bit of cold? We’ll put on a scarf."),),
    "wet": (trc("boast", "We can deal with you with a mop."),),
    "electric": (trc("boast", "One blown fuse and you’re finished."),),
    "flying": (trc("boast", "You have to land some time, and we’ll be waiting."),),
    "machine": (trc("boast", "Every machine has an off switch."),),
    "sneaky": (trc("boast", "Your little tricks don’t fool anybody."),),
    "scary": (trc("boast", "I’ve seen scarier things in my fridge."),),
    "charming": (trc("boast", "Charm won’t help you once the bell rings."),),
    "loud": (trc("boast", "You’re all noise, and we brought earplugs."),),
    "gross": (trc("boast", "One bar of soap and you’re done for."),),
    "gentle": (
        trc("boast", "You wouldn’t hurt a fly, and the flies know it."),
        trc("boast", "You’re far too nice to hit back."),
    ),
    "tiny": (
        trc("boast", "You’re so small that we might win by stepping on you."),
        trc("boast", "Come back when you can see over the ropes."),
    ),
    "slow": (
        trc("boast", "By the time you throw a punch, we’ll be home in bed."),
        trc("boast", "I’ve seen queues move faster than you."),
    ),
    "clumsy": (
        trc("boast", "We only have to wait for you to trip over your own feet."),
        trc("boast", "You’ll knock yourself out on the way into the ring."),
    ),
    "distracted": (
        trc("boast", "You won’t even notice that the fight has started."),
        trc("boast", "We’ll strike while you’re looking the other way."),
    ),
    "timid": (
        trc("boast", "We say boo, and you run for the door."),
        trc("boast", "I can hear your knees knocking from here."),
    ),
    "fragile": (
        trc("boast", "One good sneeze and you’re in pieces."),
        trc("boast", "They’ll be taking you home in a dustpan."),
    ),
}

# For a card of which no trait is known.
PLAIN_PRIDE = (
    trc("boast", "We’ve been waiting all week for this."),
    trc("boast", "I’ve already cleared a shelf for the trophy."),
    trc("boast", "We’ve won harder fights in the queue for lunch."),
    trc("boast", "I ran the numbers, and we win eleven times in ten."),
    trc("boast", "We didn’t even bother to warm up."),
    trc("boast", "Vote for us now, and say you saw it coming."),
)
PLAIN_SCORN = (
    trc("boast", "I almost feel sorry for you."),
    trc("boast", "It’s not too late to go home."),
    trc("boast", "Somebody fetch that poor thing a blanket."),
    trc("boast", "I hope you’ve practised your losing speech."),
    trc("boast", "You call that a fighter?"),
)
