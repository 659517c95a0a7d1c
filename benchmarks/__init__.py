"""Speed and memory beside the peers. Not installed, and not part of the tests."""
