"""The stages that one roll goes through in the talk. Each decides what a number means."""

from statemachine import State
from statemachine.transition_list import TransitionList

from flows.engine.chart import Chart


class Stages(Chart):
    chatting = State(initial=True)  # a number means nothing
    discussing = State()  # a move is in the air, so "that's a nine" is its total
    rolling = State()  # dice have been asked for, so a bare "nine" will do
    resolving = State()  # a total is in, and numbers echo it, mend it or are its damage

    mention = chatting.to(discussing) | resolving.to(discussing)
    ask_for_dice = chatting.to(rolling) | discussing.to(rolling) | resolving.to(rolling)
    settle = chatting.to(resolving) | discussing.to(resolving) | rolling.to(resolving)
    lapse = discussing.to(chatting) | rolling.to(chatting) | resolving.to(chatting)

    @classmethod
    def after(cls, stage: str, event: TransitionList) -> str:
        """Talk often says again what the stage already shows, which changes nothing."""
        return next((way.target.id for way in cls.ways_out(stage, str(event)) if way.target), stage)
