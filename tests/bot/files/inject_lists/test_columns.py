import json

import pytest

from bot.cli import check
from bot.files.problems import FileError
from tests.bot.files.inject_lists.example import INPUTS, delimited, fields, read, saved_input, workbook
from tests.cli import whitecell

NEWS, NOTE = "A trawler reports mines off the pier.", "The report is false and tests whether they check."


def asked(found):
    return [[answer.column.name for answer in question.answers] for question in found.questions if question.blocks]


def test_two_columns_that_could_be_the_message_load_nothing_until_control_picks():
    found = read(saved_input("two-text-columns.csv"))
    assert (found.injects, asked(found), bool(found.errors)) == ([], [["Inject", "Description"]], True)
    (inject,) = read(saved_input("two-text-columns.csv"), "text=inject").injects
    assert (inject.text, "The report is false" in inject.notes) == (NEWS, True)


@pytest.mark.parametrize(
    "headers",
    [
        "Script|Description",
        "Event|Details",
        "Description|What players see",
        "Wortlaut|Description",
        "Message|Text",
        "Message (EN)|Message (FR)",
        "Message|Message",
        "Inject Content|Event Description",
        "Contenu|Remarque",
    ],
)
def test_any_two_likely_messages_are_asked_about_and_can_be_picked_by_place(headers):
    data = delimited([["Time", "To", *headers.split("|")], ["+5m", "Blue", NEWS, NOTE]])
    assert sorted(*asked(read(data))) == sorted(headers.split("|"))
    assert read(data, "text=#3").injects[0].text == NEWS


@pytest.mark.parametrize(
    "headers",
    [
        "Message|Description",
        "Text|Inject",
        "Description|Expected Action",
        "Script|Background",
        "Description|Location",
        "Description|Event Name",
        "Inject|Notes",
    ],
)
def test_an_evident_message_is_not_asked_about(headers):
    assert read(delimited([["To", *headers.split("|")], ["Blue", NEWS, NOTE]])).injects[0].text == NEWS


def test_a_column_called_inject_is_the_message_unless_it_numbers_them():
    (inject,) = read(saved_input("inject-column.csv")).injects
    assert (inject.title, inject.text) == ("Narva dark", "Narva is without heat at minus 14.")
    assert read(f"Inject,To,Description\nINJ-01,Blue,{NEWS}\n").injects[0].text == NEWS


def test_a_title_does_not_go_alone_while_the_message_may_be_beside_it():
    data = f"To,Subject,Wortlaut\nBlue,Mines,{NEWS}\n"
    assert asked(read(data)) and not read(data, "note=Wortlaut").errors


def test_two_columns_that_could_be_the_recipient_are_asked_about():
    assert asked(read("Team,Target,Message\nRed,Blue,Hello\n")) == [["Team", "Target"]]
    assert read("Team,Target,Message\nRed,The harbour,Hello\n").injects[0].to == ["Red"]
    assert [i.to for i in read("Team,To,Message\nRed,Blue,One\nRed,,Two\n").injects] == [["Blue"], []]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("above", [[], [["Exercice: Lumière"], [], ["Version", "2"]]], ids=["bare", "titled"])
@pytest.mark.parametrize(
    ("headers", "text"),
    [
        ("Heure Emetteur Destinataire Contenu", "Le pont est fermé, hélas; partez."),
        ("Время Отправитель Кому Текст", "Мост закрыт до утра."),
        ("時刻 送信者 宛先 本文", "橋は朝まで閉鎖されます。"),
        ("الوقت المرسل المستلم النص", "الجسر مغلق حتى الصباح"),
    ],
)
def test_a_list_in_any_language_loads_once_its_columns_are_picked(headers, text, above, separator):
    when, sender, to, message = headers.split()
    rows = [*above, headers.split(), ["09:30", "Mairie", "Blue", text], ["09:45", "Port", "Red", text]]
    data = delimited(rows, delimiter=separator)
    assert asked(read(data))[0][0] == message
    found = read(data, f"text={message}", f"to={to}")
    assert fields(found) == {when: "when", sender: "note", to: "to", message: "text"}
    assert [(i.when, *i.to, i.text) for i in found.injects] == [
        ("start", "Blue", text),
        ("start + 15 min", "Red", text),
    ]


def test_a_row_that_holds_english_words_is_not_taken_for_the_header():
    data = f"Heure;Nature;Pour;Contenu\n09:00;Message;Players;{NEWS}\n09:10;Appel;Blue;{NOTE}\n"
    assert [inject.text for inject in read(data, "text=Contenu").injects] == [NEWS, NOTE]


def test_a_list_with_no_header_loses_no_row():
    found = read(f"09:00,Blue,{NEWS}\n09:10,Red,Talks open\n", "text=Column 3", "to=2")
    assert [(i.when, *i.to) for i in found.injects] == [("start", "Blue"), ("start + 10 min", "Red")]


def test_a_second_table_may_have_its_columns_in_another_order():
    found = read("To,Message,Notes\nBlue,One,Secret\nTo,Notes,Message\nRed,Secret,Two\n")
    assert [inject.text for inject in found.injects] == ["One", "Two"]


def test_times_under_any_header_are_read_or_asked_about():
    assert [i.when for i in read(saved_input("scheduled-time.csv")).injects] == ["start", "start + 25 min"]
    found = read("Begin,Finish,To,Message\n09:00,09:10,Blue,Hello\n")
    assert [answer.column.name for answer in found.questions[0].answers] == ["Begin", "Finish"]


def test_a_choice_is_remembered_but_does_not_overrule_a_message_that_it_never_met():
    choices = read(f"To,Inject,Description\nBlue,{NOTE},{NEWS}\n", "text=Description").choices
    again = read(f"Description,To,Budget,Inject\n{NEWS},Blue,4,{NOTE}\n", remembered=choices)
    assert again.injects[0].text == NEWS
    assert asked(read(f"To,Message,Description\nBlue,{NEWS},{NOTE}\n", remembered=choices))


@pytest.mark.parametrize(
    ("choice", "words"), [("text=Contenus", "Did you mean Contenu?"), ("txt=Contenu", "no field"), ("Contenu", "Write")]
)
def test_a_choice_that_cannot_be_followed_is_refused(choice, words):
    with pytest.raises(FileError, match=words):
        read(saved_input("french.csv"), choice)


@pytest.mark.parametrize(
    "save", [delimited, workbook, json.dumps, lambda rows: json.dumps([dict(zip(*rows, strict=True))])]
)
def test_a_column_past_the_limit_is_refused(save):
    def wide(extra):
        return save([["To", *(f"Extra {n}" for n in range(extra)), "Message"], ["Blue", *["x"] * extra, "Hello"]])

    assert read(wide(198)).injects[0].text == "Hello"
    with pytest.raises(FileError, match="limit, 200"):
        read(wide(199))


def test_check_shows_the_columns_and_takes_choices(tmp_path, capsys):
    assert check.run(INPUTS / "french.csv", as_json=True) == 1
    report = json.loads(capsys.readouterr().out)
    assert not report["ok"] and '--column "text=Contenu"' in report["problems"][0]["message"]
    choices = ["--column", "text=Contenu", "--column", "to=Destinataire"]
    report = json.loads(whitecell(tmp_path, "check", INPUTS / "french.csv", "--json", *choices))
    assert [(c["header"], c["field"]) for c in report["columns"]] == [
        ("Heure", "when"),
        ("Emetteur", "note"),
        ("Destinataire", "to"),
        ("Contenu", "text"),
    ]
    assert [(i["text"], i["to"]) for i in report["injects"]] == [("Le pont est fermé.", ["tous"])]
    assert "“Emetteur”" in report["problems"][0]["message"]
