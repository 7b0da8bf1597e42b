"""What a mode deliberates on."""
