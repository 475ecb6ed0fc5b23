import os
from dataclasses import replace
from functools import cache
from threading import Event

import numpy as np
import pytest

from bluffhouse.embeddings import ENGLISH, MULTILINGUAL, source
from bluffhouse.embeddings.model import MOST_TOKENS
from bluffhouse.embeddings.source import Loader, Source
from tests.support.models import switched_on

STAND_IN = Source("nobody/nothing", "0", ("weights",), "builtins:str", ())
both = pytest.mark.parametrize("which", [ENGLISH, MULTILINGUAL], ids=["english", "multilingual"])


@pytest.fixture
def afresh(monkeypatch):
    monkeypatch.delenv("BLUFFHOUSE_EMBEDDINGS", raising=False)
    monkeypatch.delenv("BLUFFHOUSE_MODEL_DIR", raising=False)
    monkeypatch.setattr(source, "_loader", cache(Loader))
    monkeypatch.setattr(source, "_is_importable", lambda library: library != "absent")
    monkeypatch.setattr(Loader, "is_patient", True)


def test_a_sentence_lies_beside_its_translations_and_far_from_others(monkeypatch):
    model = switched_on(MULTILINGUAL, monkeypatch)
    same = ["El perro duerme", "Le chien dort", "O cachorro dorme", "Собака спит", "狗在睡覺"]
    first, *rest = model.embed(["The dog is asleep", *same, "Taxes rose again"])
    *near, far = np.array(rest) @ first
    assert min(near) > 0.8
    assert far < 0.2


def test_a_vector_does_not_depend_on_the_texts_beside_it(monkeypatch):
    model = switched_on(MULTILINGUAL, monkeypatch)
    texts = ["a long walk by the sea", "", "чай", "🦎", "té", "咖啡"]
    assert np.allclose(model.embed(texts), [model.embed([text])[0] for text in texts], atol=1e-4)


@both
def test_only_the_start_of_a_long_text_is_read(which, monkeypatch):
    model = switched_on(which, monkeypatch)
    one, other = model.embed(["red " * MOST_TOKENS + "tea", "red " * 1000])
    assert np.allclose(one, other, atol=1e-4)


def test_the_english_model_loads_from_a_folder_that_lacks_the_other(monkeypatch, tmp_path):
    expected = switched_on(ENGLISH, monkeypatch).embed(["tea"])
    files = ENGLISH.fetch(os.environ.get("BLUFFHOUSE_MODEL_DIR", ""))
    for name, file in zip(ENGLISH.files, files, strict=True):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).symlink_to(file.resolve())
    monkeypatch.setenv("BLUFFHOUSE_MODEL_DIR", str(tmp_path))
    assert (ENGLISH.get().embed(["tea"]) == expected).all()
    assert MULTILINGUAL.get() is None


def test_a_model_can_be_switched_off_or_left_uninstalled(afresh, monkeypatch, tmp_path):
    monkeypatch.setenv("BLUFFHOUSE_MODEL_DIR", str(tmp_path))
    assert STAND_IN.get()
    assert replace(STAND_IN, libraries=("absent",)).get() is None
    monkeypatch.setenv("BLUFFHOUSE_EMBEDDINGS", "off")
    assert STAND_IN.get() is None


def test_a_failed_load_warns_once_and_is_tried_again_later(afresh, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("BLUFFHOUSE_MODEL_DIR", str(tmp_path))
    needs_its_file = replace(STAND_IN, reader="os.path:getsize")
    assert [needs_its_file.get(), needs_its_file.get()] == [None, None]
    assert caplog.text.count("No embedding model") == 1
    (tmp_path / "weights").write_text("12345")
    assert needs_its_file.get() is None
    monkeypatch.setattr(source.time, "monotonic", lambda: float("inf"))
    assert needs_its_file.get() == 5


@pytest.mark.parametrize("is_on_disk", [False, True])
def test_nobody_waits_for_a_download_nor_a_live_table_for_the_disk(afresh, monkeypatch, is_on_disk):
    arrived, asked, loader = Event(), [], Loader(STAND_IN, "")
    monkeypatch.setattr(Source, "is_on_disk", lambda *_: is_on_disk)
    monkeypatch.setattr(Source, "fetch", lambda *_: (asked.append(1), arrived.wait(60)) and ("the model",))
    if is_on_disk:
        source.never_wait()
    assert [loader.get(), loader.get()] == [None, None]
    arrived.set()
    loader.attempt.join()
    assert (loader.get(), len(asked)) == ("the model", 1)
