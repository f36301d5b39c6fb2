notice: Welcome to Paris. The King is at Saint-Germain, the Cardinal is unwell, and nobody is watching you.
