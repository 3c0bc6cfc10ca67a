#pragma once

#define VMA_VULKAN_VERSION 1003000
#include <vma/vk_mem_alloc.h>
