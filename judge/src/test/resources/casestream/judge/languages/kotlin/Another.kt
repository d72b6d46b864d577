fun down(n: Long): Long = if (n == 0L) 0 else 1 + down(n - 1)

fun main() = println("not the entry point")
