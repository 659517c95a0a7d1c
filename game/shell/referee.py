"""Awards the par star for a win that came before the solver knew the par, wherever the player is by then."""

from functools import partial

from game.background.jobs import Job, Jobs
from game.kinds.registry import KINDS
from game.model.records import ParClaim, Result
from game.storage.store import Store
from game.ui.toast import Toast
from solver.messages import say, side_by_side


def _is_at_par(claim: ParClaim) -> bool:
    kind = KINDS[claim.kind]
    return any(claim.moves <= len(best) for best in kind.solutions(kind.from_code(claim.code), 1))


class Referee:
    def __init__(self, store: Store, jobs: Jobs, toast: Toast) -> None:
        self._store, self._jobs, self._toast = store, jobs, toast
        self._job: Job | None = None

    def update(self) -> None:
        """Put the next claim to the solver, unless one is with it."""
        claim = min(self._store.data.par_claims, default=None)
        if claim and (self._job is None or self._job.cancelled.is_set()):
            rule, give_up = partial(self._rule, claim), partial(self._give_up, claim)
            self._job = self._jobs.solve(partial(_is_at_par, claim), rule, give_up, asked=False)

    def _rule(self, claim: ParClaim, is_at_par: bool) -> None:
        key = claim.kind, claim.code
        if is_at_par and claim.stars > self._store.data.results.get(key, Result(0, None)).stars:
            self._store.add_result(key, Result(claim.stars, None))
            self._toast.say(say("Your win was at par, which earns another star."))
        self._store.forget_claim(claim)
        self._job = None

    def _give_up(self, claim: ParClaim, reason: str) -> None:
        self._toast.say(side_by_side((say("The par of a puzzle that you won is not known."), reason)))
        self._rule(claim, is_at_par=False)
