"""What keeps work from being lost: recovery copies, and the report of an unexpected exception or a crash."""
