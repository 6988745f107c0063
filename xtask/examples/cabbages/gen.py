"""Prints one input for Baekjoon 1012: a field, and the cells that have a cabbage."""

import random
import sys

random.seed(int(sys.argv[1]))
size: int = int(sys.argv[2])
cols: int = random.choice([size, random.randint(1, size)])
rows: int = random.choice([size, random.randint(1, size)])
cells: list[tuple[int, int]] = [(x, y) for x in range(cols) for y in range(rows)]
count: int = random.randint(1, len(cells))

print(1)  # the number of test cases
print(cols, rows, count)
for x, y in random.sample(cells, count):
    print(x, y)
