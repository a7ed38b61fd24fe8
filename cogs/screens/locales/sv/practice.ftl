## The practice table

demo-guest = Gäst
