"""What just happened. Each line is an outcome, and makes sense once the claim has left the board."""

from bluffhouse.games.coup.faces import named
from bluffhouse.games.coup.facts import Done, Fact, Foiled, Judged, Lost, Settled
from bluffhouse.kit import Who, Words, join, tr, trn


def narrate(fact: Fact) -> Words | None:
    match fact:
        case Done():
            return _done(fact)
        case Foiled():
            return _foiled(fact)
        case Settled():
            return _settled(fact)
        case Lost(seat, role, is_out=True):
            return tr("💀 {who} lost {card} and is out.", who=Who(seat), card=named(role))
        case Lost(seat, role):
            return tr("💀 {who} lost {card}.", who=Who(seat), card=named(role))
        case Judged(seat, target, swapped=True):
            return tr(
                "🔎 {who} saw a card of {target}’s and forced a swap.", who=Who(seat), target=Who(target)
            )
        case Judged(seat, target):
            return tr("🔎 {who} saw a card of {target}’s and let it stay.", who=Who(seat), target=Who(target))
    return None


def _done(done: Done) -> Words:
    act = done.act
    who, target = Who(done.seat), Who(done.seat if act.target is None else act.target)
    match act.action:
        case "income":
            return tr("💰 {who} took 1 coin of income.", who=who)
        case "aid":
            return tr("🤝 {who} took 2 coins of foreign aid.", who=who)
        case "tax":
            return tr("🎩 {who} took 3 coins in tax, as Duke.", who=who)
        case "steal":
            return trn(
                "⚓ {who} stole {n} coin from {target}, as Captain.",
                "⚓ {who} stole {n} coins from {target}, as Captain.",
                done.coins,
                who=who,
                target=target,
            )
        case "assassinate":
            return tr("🗡 {who} paid 3 coins and struck {target}, as Assassin.", who=who, target=target)
        case "coup":
            return tr("💥 {who} paid 7 coins for a coup against {target}.", who=who, target=target)
        case "embezzle":
            return trn(
                "🏦 {who} embezzled {n} coin, claiming to have no Duke.",
                "🏦 {who} embezzled {n} coins, claiming to have no Duke.",
                done.coins,
                who=who,
            )
        case "convert" if act.target is None:
            return tr("🔄 {who} paid 1 coin to change sides.", who=who)
        case "convert":
            return tr("🔄 {who} paid 2 coins to make {target} change sides.", who=who, target=target)
    if done.claim and done.claim.role == "inquisitor":
        return tr("🔎 {who} exchanged with the deck, as Inquisitor.", who=who)
    return tr("📜 {who} exchanged with the deck, as Ambassador.", who=who)


def _foiled(foiled: Foiled) -> Words:
    assert foiled.block.role
    who, actor = Who(foiled.block.seat), Who(foiled.seat)
    if foiled.act.action == "aid":
        return tr("🛡 {who} blocked {actor}’s foreign aid, as Duke.", who=who, actor=actor)
    if foiled.act.action == "assassinate":
        return tr("🛡 {who} blocked {actor}’s Assassin, as Contessa.", who=who, actor=actor)
    return tr(
        "🛡 {who} blocked {actor}’s steal, as {card}.", who=who, actor=actor, card=named(foiled.block.role)
    )


def _settled(settled: Settled) -> Words:
    claim = settled.claim
    who, rival = Who(settled.challenger), Who(claim.seat)
    if settled.proof:
        return trn(
            "❗ {who} challenged and was wrong: {rival} showed {cards} and drew a new card.",
            "❗ {who} challenged and was wrong: {rival} showed {cards} and drew new cards.",
            len(settled.proof),
            who=who,
            rival=rival,
            cards=join(map(named, settled.proof)),
        )
    if claim.role is None:
        return tr("❗ {who} challenged {rival}’s embezzling, and won.", who=who, rival=rival)
    card = named(claim.role)
    if claim.is_block:
        return tr("❗ {who} challenged {rival}’s block as {card}, and won.", who=who, rival=rival, card=card)
    return tr("❗ {who} challenged {rival}’s claim of {card}, and won.", who=who, rival=rival, card=card)
