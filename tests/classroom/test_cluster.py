"""On a real local Dask cluster that loses a worker in mid-run, results are those of one machine."""

from contextlib import contextmanager
from threading import Event, Thread

import psutil
import pytest
from distributed import LocalCluster

from golearn.arena import on_cluster, tournament
from golearn.classroom import Assignment, Submission, grade_class
from golearn.course.catalog import find_exercise
from golearn.learning import make_trainer


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


@contextmanager
def losing_a_worker(cluster):
    """One is killed while it has work to do."""
    cluster.wait_for_workers(2)
    done, killed = Event(), []

    def strike():
        while not killed and not done.wait(0.005):
            busy = [x for x in list(cluster.scheduler.workers.values()) if x.processing]
            if busy:
                [nanny] = [x for x in cluster.workers.values() if x.name == busy[0].name]
                psutil.Process(nanny.pid).kill()
                killed.append(nanny)

    Thread(target=strike, daemon=True).start()
    try:
        with on_cluster(cluster.scheduler_address):
            yield
    finally:
        done.set()
    assert killed


def test_a_tournament(cluster):
    def play():
        return tournament(["random", "greedy", "center"], 4, size=5, progress=False)

    with losing_a_worker(cluster):
        there = play()
    here = play()
    assert [x.record.moves for x in there.played] == [x.record.moves for x in here.played]
    assert there.forfeits == 0


def test_grading(cluster, tmp_path):
    chain = find_exercise("chain")
    codes = [chain.solution.read_bytes(), b"chain = 1", chain.solution.read_bytes() + b"#"]
    handed = [Submission(str(n), {"chain": code}) for n, code in enumerate(codes)]
    with losing_a_worker(cluster):
        graded = grade_class(handed, Assignment([chain]), tmp_path, progress=False)
    assert [row.total for row in graded] == [chain.points, 0, chain.points]


def test_fitness(cluster):
    spec = "genetic:size=5,population=8,games=4"
    here = make_trainer(spec).run(2)
    with losing_a_worker(cluster):
        there = make_trainer(spec).run(2)
    assert (there.history, there.champion) == (here.history, here.champion)
