@Volatile var block = LongArray(0)

fun main() {
    val mode = readLine()
    val kept = ArrayList<LongArray>()
    check(mode != "c") { "planted" }
    while (mode == "s") block = block
    while (mode == "h") kept.add(LongArray(1 shl 17))
    if (mode == "g") repeat(400) { block = LongArray(1 shl 17) }
    println("${down(if (mode == "e") -1 else 200000)} é")
}
