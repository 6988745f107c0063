"""A solution of Baekjoon 1012 with a common mistake in it, for `stress` to find."""


def count_groups(field: list[list[bool]]) -> int:
    groups = 0
    for y, row in enumerate(field):
        for x, has_a_cabbage in enumerate(row):
            if has_a_cabbage:
                groups += 1
                remove_group(field, x, y)
    return groups


def remove_group(field: list[list[bool]], x: int, y: int) -> None:
    stack = [(x, y)]
    while stack:
        x, y = stack.pop()
        # The mistake: -1 is allowed, and in Python that index means the last cell.
        if -1 <= y < len(field) and -1 <= x < len(field[0]) and field[y][x]:
            field[y][x] = False
            stack += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


for _ in range(int(input())):
    cols, rows, count = map(int, input().split())
    field = [[False] * cols for _ in range(rows)]
    for _ in range(count):
        x, y = map(int, input().split())
        field[y][x] = True
    print(count_groups(field))
