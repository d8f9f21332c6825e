from minesweeper_qt.storage.training.progress import best_rush

from .trainee import Trainee


def rushing(player):
    trainee = Trainee(player)
    trainee.press("Rush")
    player.time.advance(500)  # reading the rules costs nothing
    trainee.keys("Return")
    return trainee


def solve(trainee, count):
    for _ in range(count):
        trainee.answer()
        trainee.read_on()


def wait_for(trainee, heading):
    trainee.player.qtbot.waitUntil(lambda: trainee.heading == heading)


def test_a_rush_lasts_three_minutes_and_keeps_its_best_score(launch):
    player = launch()
    trainee = rushing(player)
    solve(trainee, 2)
    player.time.advance(179)
    trainee.answer()
    wait_for(trainee, "Open a safe cell.")  # which comes by itself
    player.time.advance(1)
    wait_for(trainee, "You solved 3 positions.")
    trainee.keys("Return")  # meant for the position that has just gone
    assert trainee.page.panel.words.text() == "Time is up. This is your best score!"
    trainee.press("Try Again")
    assert trainee.page.status() == "Score: 0. Seconds left: 180. Misses: 0 of 3."
    solve(trainee, 1)
    player.time.advance(180)
    trainee.answer()
    wait_for(trainee, "You solved 1 position.")
    assert trainee.page.panel.words.text() == "Time is up. Your best is 3."
    trainee.keys("Esc")
    assert trainee.window.home.rush.status.text() == "Best score: 3"


def test_a_miss_stops_the_clock_and_the_third_ends_the_rush(launch):
    player = launch()
    trainee = rushing(player)
    for misses in 1, 2, 3:
        player.time.advance(10)
        trainee.keys("H", "H")
        trainee.answer(rightly=False)
        player.time.advance(600)
        assert trainee.page.status() == f"Score: 0. Seconds left: {180 - 10 * misses}. Misses: {misses} of 3."
        assert ("clock is stopped" in trainee.page.panel.note.text()) == (misses < 3)
        trainee.read_on()
    assert trainee.page.panel.words.text() == "That was the third miss."


def test_leaving_in_the_middle_keeps_a_best_score(launch):
    player = launch()
    trainee = rushing(player)
    solve(trainee, 2)
    trainee.keys("Ctrl+W")
    assert player.context.database.read(best_rush) == 2


def test_a_rush_ends_with_its_misses_and_the_next_begins_without_them(launch):
    player = launch()
    trainee, missed = rushing(player), []
    for _ in range(2):
        missed.append(trainee.view())
        trainee.answer(rightly=False)
        trainee.read_on()
    player.time.advance(180)
    wait_for(trainee, "You solved 0 positions.")
    for number, button in enumerate(["See Your Misses", "Next"]):
        trainee.press(button)
        assert (trainee.heading, trainee.view()) == (f"Miss {number + 1}", missed[number])
        assert trainee.page.slide().stage.spoken.startswith("You opened the cell at row")
    trainee.press("Try Again")
    player.time.advance(180)
    wait_for(trainee, "You solved 0 positions.")
    assert len(trainee.page.slides) == 1
