#include "content/setup.h"
