#pragma once

#include <uisfx/platform/file_watch.hpp>
