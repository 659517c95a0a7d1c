"""The figures, the boat and the banks of a river crossing."""
