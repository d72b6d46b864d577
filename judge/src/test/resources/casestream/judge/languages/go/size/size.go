package size

const Depth = 200000
