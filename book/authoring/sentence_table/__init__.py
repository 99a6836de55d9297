"""Making the sentence table: its `texts`, its `teachers`, and `fitting` it to them."""
