"""Whatever a socket is sent, it answers, logs no error and lives on."""

import json
from random import Random

from bluffhouse.web import limits

ODDITIES = [
    None, True, 0, -1, 10**40, 1e308, "", " ", "\x00", "\ud800", "a" * 300, "{who}", "<b>", "٣", "²", [], {},
    [[1]], {"timer": 5}, {"pace": "\x00"}, {"pack": "../x"}, {"timer": "²"}, "m:1:", "m:²:x", "m:1:a.b.c.d",
    "n:1:x", "m:1:\x00", "set:pace:", "set:pack:x", "set::", "level:hard", "join", "begin", "rematch", "skip",
    "options:1", "reference",
]  # fmt: skip
ROUNDS = 500


def mangled(request, rng):
    request = dict(request)
    for _ in range(rng.randrange(1, 3)):
        request[rng.choice([*request, "text" if "text" in request else "extra"])] = rng.choice(ODDITIES)
    data = json.dumps(request)
    match rng.randrange(12):
        case 0:
            return data[: rng.randrange(len(data))]
        case 1:
            return rng.randbytes(rng.randrange(40))
        case 2:
            return rng.choice(
                ["[" * 2000, '{"do":' * 600, "9" * 4000, "NaN", json.dumps(rng.choice(ODDITIES))]
            )
    return data


async def test_mangled_requests_are_answered_without_a_fault(visit, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)
    ann, rng = await visit(), Random(1)
    tables = [await ann.open("chameleon"), await ann.open("colourbet", solo=True, level="easy")]
    requests = [
        {"do": "watch", "table": tables[0]},
        {"do": "rules", "game": "coup", "options": {}},
        {"do": "open", "game": "chameleon", "name": "Ann", "seats": 3, "level": "easy", "options": {}},
        *(
            {"do": do, "table": id_, "text": "x"}
            for do in ("press", "press", "write", "say")
            for id_ in tables
        ),
    ]
    greeting = {"do": "hello", "language": "en", "init_data": None}
    answers = []
    for request in [*rng.choices(requests, k=ROUNDS), *[greeting] * 60]:
        data = mangled(request, rng)
        await (ann.socket.send_bytes if isinstance(data, bytes) else ann.socket.send_str)(data)
        answers.append(answer := await ann.answer())
        assert answer["ok"] or (answer["text"] and "went wrong" not in answer["text"]), data

    assert {answer["ok"] for answer in answers} == {True, False}
    await ann.granted("hello")
    await ann.watch(tables[0])
