import multiprocessing
import os
import socket
from concurrent.futures import Future

import pytest
from distributed import LocalCluster

from quickbones import Bot, BotError, Plan, SimulationError, simulate
from quickbones.games.loop import Call, GiveUp
from quickbones.lab import experiment, trial, workers

SETUP = ("shove", ["medium", "guard:3"], {"wins": 2})


class FailsInWorkers(Bot):
    def decide(self, view, now, pending):
        if multiprocessing.parent_process():
            self.fail()

    def fail(self):
        raise KeyError("lost")


class KillsWorkers(FailsInWorkers):
    def fail(self):
        os._exit(3)


class Staller(Bot):
    def decide(self, view, now, pending):
        return pending or Plan(now, GiveUp() if view.build else Call(view.taken))


@pytest.fixture
def eager_pool(monkeypatch):
    monkeypatch.setattr(experiment, "POOL_SECONDS", 0)


def test_jobs_change_no_bit_of_the_result(eager_pool):
    assert simulate(*SETUP, games=40, ping=[20, 200], jobs=3) == simulate(*SETUP, games=40, ping=[20, 200], jobs=1)
    assert not multiprocessing.active_children()


def test_a_small_run_starts_no_pool(monkeypatch):
    monkeypatch.setattr(workers, "process_pool", pytest.fail)
    monkeypatch.setattr(experiment.time, "perf_counter", lambda: 0.0)
    assert simulate(*SETUP, games=5, jobs=2).games == 5


def test_only_a_few_batches_are_ever_out(eager_pool, monkeypatch):
    """So memory does not grow with the count of games."""

    class Counting:
        submitted = 0

        def __enter__(self):
            return self, 2

        def __exit__(self, *error):
            pass

        def submit(self, work, *args):
            self.submitted += 1
            future = Future()
            future.set_result(work(*args))
            return future

    def stop_after_twenty(games):
        reports.append(games)
        assert pool.submitted - len(reports) < 4
        if len(reports) == 20:
            raise KeyboardInterrupt

    pool, reports = Counting(), []
    monkeypatch.setattr(workers, "process_pool", lambda jobs: pool)
    monkeypatch.setattr(experiment, "BATCH_SECONDS", 0)
    run = experiment.Experiment([trial.make_trial(*SETUP)] * 2, 10**12, 0)
    with pytest.raises(KeyboardInterrupt):
        run.run(jobs=2, progress=stop_after_twenty)
    counts = [result.games for result in run.results()]
    assert sum(counts) == 20 and min(counts) >= 8


def test_a_bot_that_raises_in_a_worker_is_named(eager_pool):
    with pytest.raises(BotError, match="The bot FailsInWorkers in seat 1 raised KeyError"):
        simulate("loop", [FailsInWorkers], games=10, jobs=2)


def test_a_worker_that_dies_is_reported(eager_pool):
    with pytest.raises(SimulationError, match="A worker process died"):
        simulate("loop", [KillsWorkers], games=10, jobs=2)


def test_a_bot_that_cannot_be_sent_is_refused_before_any_work():
    class Local(FailsInWorkers):
        pass

    with pytest.raises(SimulationError, match="top of a module"):
        simulate("loop", [Local], games=10, jobs=2)


def test_a_game_that_never_ends_is_reported(monkeypatch):
    monkeypatch.setattr(trial, "MOST_UPDATES", 1000)
    with pytest.raises(SimulationError, match="Game 1 does not end"):
        simulate("loop", [Staller], {"lockout_beats": 0}, games=1)


def test_a_bot_takes_the_judges_chair():
    result = simulate("loop", ["perfect", "perfect"], {"flipper": "judge"}, games=3, ping=[20, 40])
    assert result.metrics["tiles_left"].mean == 0 and "win_rate_3" not in result.metrics


@pytest.mark.sweep
def test_a_cluster_gives_the_same_result_and_needs_no_copy_of_a_bots_file(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "from quickbones.games.shove.reference_bots import Guard\n"
        "class Mine(Guard):\n"
        "    def __init__(self, *args): super().__init__(*args, 2)\n"
    )
    trials = [trial.make_trial("shove", [f"{file}:Mine", "medium"], {"wins": 1})]
    file.unlink()
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    ) as cluster:
        far = experiment.Experiment(trials, 60, 0).run(cluster=cluster.scheduler_address)
    assert far == [simulate("shove", ["guard:2", "medium"], {"wins": 1}, games=60)]


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{not_listening.getsockname()[1]}"
        with pytest.raises(SimulationError, match=f"Cannot reach a Dask scheduler at '{address}'"):
            simulate(*SETUP, games=1, cluster=address)
