/* What numba's machine code asks of numba itself, which the app leaves out. Only a loop that makes arrays asks. */

#include <stdint.h>
#include <stdlib.h>

typedef struct { /* the start of MemInfo in numba/core/runtime/nrt.cpp */
    size_t references;
    void *destructor, *destructor_argument, *data;
} MemInfo;

MemInfo *NRT_MemInfo_alloc_aligned(size_t size, unsigned alignment) {
    MemInfo *info = malloc(sizeof(MemInfo) + alignment + size);
    if (info) {
        uintptr_t start = (uintptr_t)(info + 1);
        *info = (MemInfo){.references = 1, .data = (void *)(start + alignment - start % alignment)};
    }
    return info;
}

/* For np.where's lists of sizes, which never grow and hold nothing to release. */
MemInfo *NRT_MemInfo_new_varsize_dtor(size_t size, void *destructor) { return NRT_MemInfo_alloc_aligned(size, 16); }

void NRT_MemInfo_call_dtor(MemInfo *info) { free(info); }

/* For `max`, which views a single number as a row. Anything else is refused, and the loop fails. */
int numba_attempt_nocopy_reshape(
    intptr_t axes, intptr_t *shape, intptr_t *strides, intptr_t new_axes, intptr_t *new_shape, intptr_t *new_strides,
    intptr_t item_size, int by_columns
) {
    new_strides[0] = item_size;
    return axes == 0 && new_axes == 1;
}
