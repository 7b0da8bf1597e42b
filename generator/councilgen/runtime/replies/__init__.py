"""Reading a model's reply into the shape that was asked for."""
