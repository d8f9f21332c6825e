from minesweeper_qt.core import Phase
from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer.path import Point, PointerPath
from minesweeper_qt.records.pointer.recording import MouseTrack, ReplayFacts, replay_mouse

LAYOUT = (".*..", "....", "...*")


def replay(script, times=None, **facts):
    """Replay steps such as `lc:0,3`, which name a signal, a row and a column."""
    actions, places = zip(*(step.split(":") for step in script.split()), strict=True)
    ys, xs = zip(*([int(part) * 16 + 8 for part in place.split(",")] for place in places), strict=True)
    track = MouseTrack(times or list(range(len(actions))), list(actions), list(xs), list(ys))
    return replay_mouse(LAYOUT, track, ReplayFacts(**facts))


def played(script):
    return follow(replay(script).record)


def test_the_first_click_may_hit_a_mine_and_nothing_follows_the_end():
    recording = replay("lc:0,1 lr:0,1 mv:2,2 lc:2,0 lr:2,0")
    assert follow(recording.record).state.phase is Phase.DEFEAT
    points = PointerPath(recording.record.path).points
    assert (len(recording.record.events), points[-1]) == (
        1,
        Point(1, 1.5, 0.5),
    )


def test_the_path_and_the_record_share_a_time_line_that_starts_at_zero_and_never_goes_back():
    recording = replay("mv:1,1 lc:0,0 lr:0,0 mv:-1,0 rc:1,0 mv:2,0", times=[-300, -80, 0, -5, 40, 90])
    assert [point.time_ms for point in PointerPath(recording.record.path).points] == [0, 220, 300, 300, 340]
    assert (recording.record.events[0].time_ms, recording.record.elapsed_ms) == (300, 340)


def test_every_way_of_recording_a_chord_makes_one():
    for chord in "lc cc rr lr", "rc cc lr rr", "cc lr rr", "sc lr", "mc mr", "l r l r", "m m":
        game = played("pf:0,1 lc:0,0 lr:0,0 " + " ".join(f"{signal}:0,0" for signal in chord.split()))
        assert (game.state.view(), game.counts.clicks) == (["1FUU", "11UU", "UUUU"], (1, 1, 1)), chord


def test_a_release_just_past_the_top_edge_is_off_the_board():
    game = played("lc:0,0 lr:0,0 lc:0,2 lr:-1,2")
    assert (game.state.view()[0], game.counts.clicks.left) == ("1UUU", 2)


def test_clicks_before_the_first_open_count_only_while_a_flag_stands():
    flag = "rc:0,1 rr:0,1 "
    assert played(flag + flag + "lc:0,0 lr:-1,0 lc:0,0 lr:0,0").counts.clicks == (1, 0, 0)
    assert played(flag + "lc:0,1 lr:0,1 lc:0,0 lr:0,0").counts.clicks == (2, 1, 0)


def test_question_marks_can_be_switched_on_during_a_game():
    assert played("lc:0,0 lr:0,0 rc:0,1 rr:0,1 mt:0,0 rc:0,1 rr:0,1").state.view()[0] == "1?UU"


def test_names_become_one_line_of_plain_text():
    recording = replay("mv:0,0", player=" <b>A</b>\r\n\x1b[2J\u202eB\0", program="x" * 999)
    assert (recording.player, len(recording.program)) == ("<b>A</b> [2J B", 200)
