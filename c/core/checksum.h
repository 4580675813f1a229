#ifndef COSMOS_CORE_CHECKSUM_H
#define COSMOS_CORE_CHECKSUM_H

#include <stdint.h>

/* Over the UTF-16 code units of well-formed UTF-8, not over its bytes. */
uint32_t checksum(const char *text);

#endif
