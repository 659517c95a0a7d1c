"""Logs and Mines: push logs until every one has met a mine."""
