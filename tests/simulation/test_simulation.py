from collections import Counter

from tests.simulation.run import run
from tests.simulation.world import STEPS

SEEDS = range(20)
SITUATIONS = {
    "loop ends",
    "shove ends",
    "real_shove ends",
    "someone is not scored",
    "a knockout is won",
    "walk_over done",
    "void done",
    "start refused",
    "join refused",
    "finish_night done",
    "new_night done",
    "a club has past nights",
    "a table's past gives 403",
    "a match comes back",
    "killed before a write",
    "killed after a write",
    "saving fails",
    "deleted with a full disk",
    "kill with a full disk",
    "stop with a full disk",
    "a backup among the games",
    "the host changes device",
    "a guest changes device",
    "a knock at a locked table",
    "answer_reclaim done",
    "an arena reaches its podium",
    "a walkover in an arena",
    "restored",
    "a match is pruned",
    "a table is pruned",
}


def test_nothing_is_lost_and_no_table_is_stuck():
    reached = Counter()
    for seed in SEEDS:
        report = run(seed)
        assert not report.fault, str(report)
        reached += report.reached
    assert (SITUATIONS | {step.take.__name__ for step in STEPS}) - set(reached) == set()


def test_a_seed_runs_alike_each_time():
    assert run(0).trail == run(0).trail
