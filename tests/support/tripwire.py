"""Kills this process on one side of a move's commit, once a signal has armed it. The launcher lays it."""

import functools
import os
import signal
import sqlite3

BEFORE_COMMIT, AFTER_COMMIT = signal.SIGUSR1, signal.SIGUSR2

armed = set()


def trip(boundary):
    if boundary in armed:
        os.kill(os.getpid(), signal.SIGKILL)


class Watched(sqlite3.Connection):
    holds_a_move = False

    def execute(self, sql, *values):
        if sql.startswith("BEGIN"):
            self.holds_a_move = False
        self.holds_a_move |= sql.startswith("INSERT INTO moves")
        return super().execute(sql, *values)

    def commit(self):
        if self.holds_a_move:
            trip(BEFORE_COMMIT)
        super().commit()
        if self.holds_a_move:
            trip(AFTER_COMMIT)


def lay():
    sqlite3.connect = functools.partial(sqlite3.connect, factory=Watched)
    for boundary in (BEFORE_COMMIT, AFTER_COMMIT):
        signal.signal(boundary, lambda number, _: armed.add(number))
