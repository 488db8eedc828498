#pragma once

#include "core/level/image.h"

#include <string_view>

/// Images from their files, or from the bytes that a level stores.
namespace stile {

/// The formats that `core` reads itself: PNG and Aseprite. The second is an ImageDecoder.
Result<Size> measureImageFile(const ImageRef& image);
Result<Image> decodeImageFile(const ImageRef& image);

/// Reads the bytes of any other format. Its failure is a cause alone.
template <class T>
using OtherFormats = std::function<Result<T>(std::string_view bytes)>;
using FileReader = std::function<Result<std::string>(const std::string& path)>;

/// The same for more formats, or for files that are not on the disk. Either may be empty.
Result<Size> measureAnyImage(const ImageRef& image, const OtherFormats<Size>& other,
                             const FileReader& readFile = {});
Result<Image> decodeAnyImage(const ImageRef& image, const OtherFormats<Image>& other,
                             const FileReader& readFile = {});

} // namespace stile
