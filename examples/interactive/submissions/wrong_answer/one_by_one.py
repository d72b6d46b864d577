for segment in range(1, int(input()) + 1):
    print("?", segment, flush=True)
    if input() == "off":
        print("!", segment)
        break
