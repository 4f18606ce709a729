"""The school on the screen."""

from functools import partial
from itertools import product

import pytest

from controllers.intents import KEYBOARD, TOUCH, Action
from game.career.catalog import CHALLENGES, SCHOOL
from game.career.challenge import moves
from game.match.seats import Seat
from game.match.thinker import Job
from game.text import LANGUAGES, _
from game.ui.app.dialog import Dialog
from game.ui.components.announce import Honours
from game.ui.components.draft import ALPHABETS
from game.ui.play.challenge.briefing import Briefing
from game.ui.play.challenge.ending import ChallengeSummary
from game.ui.play.challenge.onward import record_for
from game.ui.play.empire import screen as empire_screen
from game.ui.screens.school import card_view, market
from game.ui.screens.school.card_view import CoachRoom
from game.ui.screens.school.cards import InputHint
from game.ui.screens.school.input_hints import button_hints
from game.ui.screens.school.syllabus import SOLUTIONS, SYLLABUS
from game.ui.toolkit import Box, Place
from sprites.marks import Label
from tests.support import lessons
from tests.support.career_scenes import sit
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, sensible_turn, sitting, written
from tests.support.proofreading import missing_strings, text_faults
from tests.support.school_scenes import CROWD, SQUARE, coach_of, group_lesson, lesson, play
from tools import career_proofs


@pytest.fixture
def driver(home):
    with sitting(home, pads=["xbox"], tips=True) as driver:
        yield driver


@pytest.fixture
def pad(driver):
    return driver.pads[0]


def shown(driver):
    return " ".join(written(driver)).replace("\N{NO-BREAK SPACE}", " ")


def hurry(driver):
    """On to the next choice, the next card or the last screen."""
    game = driver.game
    driver.until(lambda: game.board.director.skip() or driver.top is not game or game.gate.acting)
    driver.step()
    if game.match.over:
        driver.until(lambda: ended_on(driver, ChallengeSummary))
        driver.top.settle()


def make(driver, hand, move):
    if driver.state.NAME != "micro-space-empire":
        hand.make(move)
        return
    for _press in range(40):
        chosen = driver.game.inputs.selection.move
        if chosen == move:
            break
        hand.do(Action.MORE if chosen.verb == move.verb else Action.RIGHT)
    hand.confirm()


def pass_the_lesson(driver, hand):
    assert isinstance(driver.top, Briefing)
    hand.choose("begin")
    hurry(driver)
    while driver.top is driver.game:
        coach = coach_of(driver)
        assert not coach.card.warning
        make(driver, hand, coach.tracker.current.reach.line[0])
        hurry(driver)
    assert ended_on(driver, ChallengeSummary)


def enter_a_name(pad, name):
    pad.do(Action.UP)
    pad.choose("who", "new", *(f"key/{ALPHABETS[0].letters.index(letter)}" for letter in name.lower()))
    pad.do(Action.PAUSE)


def to_the_end(driver, pad, key):
    """Along the stored game while the rivals keep to it, and then sensibly."""
    pad.choose("begin")
    hurry(driver)
    proof = career_proofs.load(CHALLENGES[key])[0].moves
    while driver.top is driver.game:
        made = driver.game.match.record.moves[len(CHALLENGES[key].opening) :]
        pad.make(proof[len(made)] if made == list(proof[: len(made)]) else sensible_turn(driver.state)[0])
        hurry(driver)


def test_a_pad_alone_makes_two_people_and_takes_one_through_the_school_and_five_challenges(home):
    further = list(CHALLENGES)[len(SCHOOL) :][:5]
    with sitting(home, pads=["xbox"], tips=True) as driver:
        [pad] = driver.pads
        pad.choose("career")
        enter_a_name(pad, "Bo")
        enter_a_name(pad, "Ada")
        pad.confirm()
        for key in (*SCHOOL, *further):
            assert driver.game.attempt.challenge.key == key
            pass_the_lesson(driver, pad) if key in SCHOOL else to_the_end(driver, pad, key)
            driver.step()
            while isinstance(driver.top, Honours):
                pad.confirm()
            pad.choose("next")
    with sitting(home, tips=True) as driver:
        assert {person.name: list(person.stars) for person in driver.app.store.people.everybody} == {
            "Ada": [*SCHOOL, *further],
            "Bo": [],
        }
        assert all(driver.app.person.stars[key] == [0, 1, 2] for key in SCHOOL)
        tips = {"plutocracy", "passengers", "initial-auction", "passengers-solo"}
        assert set(driver.app.settings.seen_tips) == tips | {tip.key for tip in empire_screen.tips()}
        KeyHand(driver).choose("tutorial")
        assert driver.game.attempt.challenge.key == SCHOOL[0]


@pytest.mark.parametrize(("kind", "passed"), [(KeyHand, 0), (FingerHand, 1)])
def test_learning_goes_on_with_the_first_lesson_not_yet_passed(driver, kind, passed):
    sit(driver, stars={key: [0] for key in (*SCHOOL[:passed], SCHOOL[4])})
    kind(driver).choose("tutorial")
    pass_the_lesson(driver, kind(driver))
    assert driver.app.person.stars[SCHOOL[passed]] == [0, 1, 2]


@pytest.mark.parametrize("key", SCHOOL)
def test_confirming_whatever_is_offered_earns_no_three_stars_and_never_sticks(driver, pad, key):
    driver.app.thinker.ask = _without_searches(driver.app.thinker.ask)
    lesson(driver, key)
    for _press in range(80):
        if ended_on(driver, ChallengeSummary):
            break
        if isinstance(driver.top, Dialog):
            driver.top.focus = driver.top.wording()[2][-1].key
        if driver.top is driver.game and driver.question == "danger":
            pad.do(Action.RIGHT)
        pad.confirm()
        hurry(driver)
    assert ended_on(driver, ChallengeSummary)
    assert len(driver.game.attempt.earned) < 3


def _without_searches(ask):
    """The coach's questions stay unanswered, as on a very slow computer."""
    return lambda function, *given: Job(function, given) if "prospects" in function.__name__ else ask(function, *given)


def test_the_first_lesson_says_what_to_press_on_the_device_in_hand(driver, pad):
    lesson(driver, "trade")
    pad.make("start jupiter")
    hurry(driver)
    card = next(panel for panel in driver.top.describe() if panel.name.endswith("/lesson"))
    assert {"LB", "RB", "Amount", "A", "Confirm"} <= {getattr(mark, "text", "") for mark in card.marks}
    FingerHand(driver).make("buy 5")
    assert "Pick it on the exchange, then press Fly." in shown(driver)


def test_a_poor_start_is_played_out_and_the_verdict_says_what_it_cost(driver, pad):
    lesson(driver, "trade", "start mars")
    assert driver.top is driver.game
    play(driver, "buy 4; fly N8; sell 4")
    hurry(driver)
    driver.settle()
    assert "Goal reached" in shown(driver)
    assert "From Mars, each unit earns 2 S€. From Jupiter it would earn 4." in shown(driver)
    assert driver.app.person.stars["trade"] == [0]


@pytest.mark.parametrize("kind", [KeyHand, FingerHand])
def test_the_other_way_is_taken_as_the_card_says(driver, kind):
    lesson(driver, "meeting", "buy 4")
    hand = kind(driver)
    hand.line_up(moves("fly J1 +3")[0])
    driver.tap("prompt/other") if kind is FingerHand else hand.do(Action.OTHER)
    hand.confirm()
    hurry(driver)
    assert "You let Jupiter carry you" in shown(driver)


@pytest.mark.parametrize("aid", ["", "hint", "slip"])
def test_flawless_is_only_for_a_try_without_a_hint_or_a_slip(driver, pad, aid):
    lesson(driver, "meeting", "buy 4; fly J1 +3; sell 4" + "; seat" * (aid == "slip"))
    if aid:
        driver.game.gate.undo() if aid == "slip" else driver.game.flow.ask_hint()
    play(driver, SOLUTIONS["meeting"].partition("sell 4;")[2])
    driver.settle()
    assert driver.app.person.stars["meeting"] == [0, 1, 2]
    assert ("All three stars" if aid else "Flawless You aimed ahead") in shown(driver)


def test_a_slip_is_explained_and_the_card_follows_an_undo(driver, pad):
    lesson(driver, "societies")
    first = coach_of(driver).card.title
    pad.confirm()
    hurry(driver)
    assert "A star slips away That was the last of your Oxygen." in shown(driver)
    assert "At best you now reach 2 of 3." in shown(driver)
    pad.do(Action.BACK)
    hurry(driver)
    assert coach_of(driver).card.title == first


def test_a_dead_end_offers_the_way_back_and_it_costs_no_star(driver, pad):
    lesson(driver, "asteroid", "sell 4; buy 5; fly S1")
    assert "This try cannot be won" in shown(driver)
    pad.choose("undo")
    pad.do(Action.EXPLAIN)
    pad.choose("hint")
    driver.step()
    assert driver.game.flow.hint.moves == list(moves("fly A5"))
    for move in moves("fly A5; rescue; fly S1; sell 5; fly E0; join high; join scientists"):
        pad.make(move)
        hurry(driver)
    assert driver.app.person.stars["asteroid"] == [0, 1, 2]


def test_a_dead_end_offers_another_try_and_leaves_no_game_to_continue(driver, pad):
    lesson(driver, "auction", "bid 2 2; start mars")
    pad.choose("again")
    assert driver.game.match.record.moves == list(SYLLABUS["auction"].challenge.opening)
    assert len(list(filter(None, driver.app.store.saves.unfinished()))) == 1


def test_whoever_plays_on_from_a_dead_end_is_asked_once_and_can_still_restart(driver, pad):
    lesson(driver, "asteroid", "sell 4; buy 5; fly S1")
    pad.choose("on")
    pad.make("sell 5")
    hurry(driver)
    assert driver.top is driver.game
    assert "Pause, and choose Restart." in shown(driver)
    pad.do(Action.PAUSE)
    pad.choose("restart", "yes")
    assert (driver.game.attempt.challenge.key, driver.state.now) == ("asteroid", 51)


def test_a_lesson_with_nothing_left_to_earn_ends_by_itself(driver, pad):
    lesson(driver, "societies", "sell 5; fly J1; seat; fly E1; join high")
    pad.make("join influencers")
    hurry(driver)
    assert driver.app.person.stars["societies"] == [0, 1]


def test_a_flight_that_would_end_the_lesson_early_is_asked_about(driver, pad):
    lesson(driver, "seats", "sell 4; buy 5; seat")
    pad.line_up(moves("fly S5 +16")[0])
    pad.confirm()
    assert "The lesson would end here. Stars: 0 of 3." in shown(driver)
    assert driver.state.now == 9


def _every_card():
    cards = [lessons.card_of(each) for key in SCHOOL for each in lessons.along_the_hints(key)]
    cards += [lessons.card_of(lessons.sit(*fork)) for fork in lessons.FORKS]
    for key, line, lost, _said in lessons.MISTAKES:
        played = lessons.sit(key, line)
        cards.append(card := lessons.card_of(played))
        if lost:
            reason = SYLLABUS[key].explain(lessons.assessment_of(played).mistake)
            words = _("{reason} At best you now reach {most} of {need}.", reason=reason, most=20, need=35)
            cards.append(card._replace(title=_("This try cannot be won"), words=words))
    return [*cards, market.rivals_turn(lessons.sit("trade").match.state, 1), market.nothing_to_do(InputHint.FLY)]


def _rooms(driver):
    """The column, and the strips along a long and a short side."""
    layout, strip = driver.game.board.layout, card_view.strip_depth(driver.app.magnify)
    strips = Place(Box(0, 0, 1920, strip)), Place(Box(0, 0, 1080, 2 * strip))
    return CoachRoom(Place(layout.aside, 0, layout.scale), layout.notice_place), *map(CoachRoom, strips)


def _every_goal():
    return [card_view.LessonGoals(CHALLENGES[key], lessons.sit(key).judge.verdict.progress) for key in SCHOOL]


def _desks(driver):
    """Each shape that a desk has in a group of four."""
    driver.app.preferences.change(layout="table")
    desks = {}
    for places in (SQUARE, CROWD, ((0, 0), (0, 1), (2, 0), (2, 1))):
        driver.app.launch(record_for(CHALLENGES["trade"], [Seat(side=side, half=half) for side, half in places]))
        desks |= {area.desk.whole.inside: area.desk.whole for area in driver.game.board.layout.stations if area.desk}
    return [Place(box) for box in desks]


@pytest.mark.parametrize("large_text", [False, True])
def test_every_card_and_goal_fits_in_every_language(home, large_text):
    cards, goals, faults = set(_every_card()), _every_goal(), set()
    cases = [*((goals[0], card) for card in cards), *((each, None) for each in goals)]
    with missing_strings() as missing, sitting(home, large_text=large_text) as driver:
        lesson(driver, "trade")
        app, maker, rooms, desks = driver.app, driver.game.maker, _rooms(driver), _desks(driver)
        for language, (goal, card) in product(LANGUAGES, cases):
            app.preferences.change(language=language)
            pages = card_view.TablePage(goal, card, _("Got it")), card_view.TablePage(goal, card, pilot="Bartholomew")
            shown = [[maker.kept("page", desk, page)] for desk, page in product(desks, pages)]
            for room, source in product(rooms, (KEYBOARD, TOUCH)):
                hints = button_hints(card.hint, app.devices, source, True) if card else ()
                shown.append(card_view.coach_panels(maker, room, goal, card, hints))
            faults |= {fault for panels in shown for fault in text_faults(panels, app.stage.box)}
    assert not faults | missing, "\n".join(faults | missing)


@pytest.mark.parametrize(
    "begin",
    [partial(lesson, where="couch"), partial(lesson, where="top"), partial(lesson, where="short"), group_lesson],
    ids=["column", "strip", "short strip", "group"],
)
def test_large_text_enlarges_the_card_and_the_stars(tmp_path, begin):
    def sizes(large_text):
        with sitting(tmp_path / str(large_text), large_text=large_text) as driver:
            begin(driver, "meeting")
            if begin is group_lesson:
                driver.tap("look3/stars")
            marks = [
                (mark, panel) for panel in driver.top.describe() for mark in panel.marks if isinstance(mark, Label)
            ]
            return [
                min(mark.size * panel.place.scale for mark, panel in marks if mark.text.startswith(words))
                for words in ("Buy cheaply", "Have ")
            ]

    assert all(large > usual for usual, large in zip(sizes(False), sizes(True), strict=True))


def test_the_planner_promises_nothing_beyond_the_end_of_a_lesson(driver, pad):
    lesson(driver, "trade", "start jupiter; buy 5")
    pad.line_up(moves("fly S5 +15")[0])
    way, choices = driver.mover.plan.forecast, driver.game.gate.choices(driver.mover)
    assert way.arrival > CHALLENGES["trade"].limit.time
    assert "The lesson would end here." in shown(driver)
    promised = [span.icon for line in choices.chosen.outlook for span in line]
    assert {*promised, *(badge for step in choices.steps for badge in step.badges)} <= {"end"}
    assert all(step.key != "sketch" for step in choices.steps)


def test_a_star_that_is_earned_bursts_where_it_is_shown(driver, monkeypatch):
    lesson(driver, "trade", "start jupiter; buy 5; fly S5")
    bursts = []
    monkeypatch.setattr(driver.game.board.staging.in_front.particles, "burst", lambda at, *_rest: bursts.append(at))
    play(driver, "sell 5")
    goals = next(panel for panel in driver.top.describe() if panel.name.endswith("/goals"))
    assert goals.where_is("star") in bursts


def test_a_change_of_the_size_of_text_gives_the_strip_its_new_depth(driver):
    lesson(driver, "seats", "sell 4", where="top")
    driver.app.preferences.change(large_text=True)
    driver.wait(0.3)
    assert driver.game.board.header.inside.h > card_view.strip_depth(1)
    assert driver.state.money[0] == 20


def test_a_lesson_that_waits_for_ready_takes_a_new_size_of_text_before_the_answer(driver, pad):
    lesson(driver, "seats", "sell 4", where="top")
    driver.game.gate.context.ask_ready(0, print)
    waiting = driver.game
    pad.do(Action.PAUSE)
    driver.app.preferences.change(large_text=True)
    driver.wait(0.3)
    assert driver.top is not driver.game is waiting
    pad.do(Action.BACK)
    driver.wait(0.3)
    assert driver.top is driver.game is not waiting


def test_the_card_on_favors_leads_to_the_tabs_of_the_dock(driver, pad):
    lesson(driver, "passengers", "sell 3; board; fly U4")
    assert "Choose Deliver, and then a favor from the tabs." in shown(driver)
    driver.mover.line_up(moves("deliver")[0])
    pad.confirm()
    assert (driver.top, driver.question) == (driver.game, "favor")
    assert "Name your price" in shown(driver)
