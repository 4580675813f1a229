#ifndef COSMOS_RULES_EDITION_H
#define COSMOS_RULES_EDITION_H

#include "rules/limits.h"

const Edition *first_edition(void);
const Edition *newest_edition(void);

/* The edition whose number is written exactly so, or NULL. */
const Edition *find_edition(const char *id);

/* The version of the saves and recordings that its games write. */
int format_version(const Edition *edition);

#endif
