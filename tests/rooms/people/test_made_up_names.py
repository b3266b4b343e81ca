from tests.rooms.memory import lobby


def names(device):
    return [each["name"] for each in device.room["people"]]


def test_no_typed_name_is_kept_or_gets_in():
    table, ann, bob = lobby("loop")
    assert bob.attempt("set_names", made_up=True) == "not_allowed"
    ann.ask("set_names", made_up=True)
    table.join("Rude")
    table.join("Rude", bot="mine")
    bob.ask("add_seat", name="Rude")
    assert bob.attempt("edit_seat", id=2, name="Rude") == "not_allowed"
    ann.ask("set_lock", locked=True)
    table.join("Rude", waits=True).ask("knock", name="Rude")
    assert [each["name"] for each in ann.room["knocks"]] == [""]
    ann.ask("answer_knock", id=ann.room["knocks"][0]["id"], agree=True)
    assert len(set(names(ann))) == 6 and not any(each["named"] for each in ann.room["people"])
    assert not {"Ann", "Bob", "Rude"} & set(names(ann))


def test_names_can_be_typed_again_afterwards():
    _, ann, bob = lobby("loop")
    for made_up in (True, False):
        ann.ask("set_names", made_up=made_up)
    bob.ask("edit_seat", id=2, name="Bob")
    assert names(ann)[1] == "Bob"
