#ifndef SUPPORT_WRAP_H
#define SUPPORT_WRAP_H

/* Defines what the linker's --wrap=name puts in a function's place. It may call real_name. */
#define WRAP(Type, name, ...)                                                                      \
    Type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    Type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    Type wrapped_##name(__VA_ARGS__)

#endif
