"""A stack machine with two operations. It prints the stack after each word."""

stack: list[int] = []
for word in ["2", "3", "+", "4", "*"]:
    if word == "+":
        stack.append(stack.pop() + stack.pop())
    elif word == "*":
        stack.append(stack.pop() * stack.pop())
    else:
        stack.append(int(word))
    print(word, "leaves", stack)
