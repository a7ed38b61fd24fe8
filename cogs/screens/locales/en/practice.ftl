## The practice table

demo-guest = Guest
