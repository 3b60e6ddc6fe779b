EXAM = "0 " * 145
BY_CHOICES = {n: "0 " * 29 * n for n in range(2, 9)}
