"""Reading a spec into a Council, with every problem at its line and column."""
