"""Walks the whole tic-tac-toe tree with OpenSpiel, and prints how many nodes it has."""

import pyspiel


def nodes(state):
    return 1 + sum(nodes(state.child(action)) for action in state.legal_actions())


print(nodes(pyspiel.load_game("tic_tac_toe").new_initial_state()))
