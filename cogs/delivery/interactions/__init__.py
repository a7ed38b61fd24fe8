"""Takes commands and clicks to the features that own them."""
