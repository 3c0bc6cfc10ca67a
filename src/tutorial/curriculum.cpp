#include "tutorial/curriculum.hpp"
