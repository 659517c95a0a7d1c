"""Sets up moments of Millrace."""

from game.model.afloat.clock import STEP_SECONDS
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing
from game.model.millrace.run import Run
from game.model.millrace.supply import REACH_SECONDS


def skip_to_reach(run, number):
    """Bring a run to the start of a reach. What would have come on the way is dropped."""
    run.pool.steps = round(number * REACH_SECONDS / STEP_SECONDS / run.share)
    run.supply.take(number * REACH_SECONDS - 1)
    while run.reach_number < number:
        run.step()


def empty_run(reach=0):
    """Return a run with nothing afloat, and nothing to come."""
    run = Run(0)
    skip_to_reach(run, reach)
    run.supply.take = lambda seconds: []
    for thing in run.pool.things:
        if thing.sort is not Sort.ROCK:
            run.pool.remove(thing)
    return run


def lay(run, *spots, sort=Sort.MINE):
    return [run.pool.add(Thing(sort, spot)) for spot in spots]


def throw(run, start, velocity, angle=1.57):
    log = run.pool.add(Thing(Sort.LOG, start, angle))
    run.hand.move(start)
    run.hand.press(log)
    run.hand.throw(velocity)
    return log
