#include "widgets/view/gl_renderer.h"

#include <QGenericMatrix>
#include <QVector4D>

namespace stile {
namespace {

bool link(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment) {
    return program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + vertex) &&
           program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + fragment) &&
           program.link();
}

QVector4D toVector(std::uint32_t pixel) {
    const auto channel = [&](int shift) { return static_cast<float>(pixel >> shift & 255) / 255; };
    return {channel(16), channel(8), channel(0), channel(24)};
}

float narrow(double value) {
    return static_cast<float>(value);
}

} // namespace

QSurfaceFormat GlRenderer::format() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

std::unique_ptr<GlRenderer> GlRenderer::make() {
    std::unique_ptr<GlRenderer> renderer(new GlRenderer);
    return renderer->start() ? std::move(renderer) : nullptr;
}

GlRenderer::~GlRenderer() {
    if (spriteArray_ == 0)
        return;
    glDeleteVertexArrays(1, &spriteArray_);
    glDeleteVertexArrays(1, &emptyArray_);
    glDeleteBuffers(1, &instanceBuffer_);
    glDeleteBuffers(1, &atlasBuffer_);
    glDeleteTextures(1, &atlasTexture_);
}

bool GlRenderer::start() {
    if (!initializeOpenGLFunctions() || !link(spriteProgram_, "sprite.vert", "sprite.frag") ||
        !link(passProgram_, "whole.vert", "pass.frag") ||
        !link(presentProgram_, "whole.vert", "present.frag"))
        return false;
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    atlasLimit_ = std::min(limit, 1 << 27);

    glGenVertexArrays(1, &spriteArray_);
    glGenVertexArrays(1, &emptyArray_);
    glGenBuffers(1, &instanceBuffer_);
    glGenBuffers(1, &atlasBuffer_);
    glGenTextures(1, &atlasTexture_);
    glBindVertexArray(spriteArray_);
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_);
    const auto at = [](std::size_t offset) { return reinterpret_cast<const void*>(offset); };
    constexpr GLsizei stride = sizeof(Instance);
    glVertexAttribIPointer(0, 4, GL_INT, stride, at(offsetof(Instance, pixels)));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride, at(offsetof(Instance, axes)));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride, at(offsetof(Instance, start)));
    glVertexAttribIPointer(3, 4, GL_INT, stride, at(offsetof(Instance, art)));
    glVertexAttribPointer(4, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, at(offsetof(Instance, tint)));
    for (GLuint attribute = 0; attribute < 5; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glBindVertexArray(0);
    return true;
}

bool GlRenderer::draw(const DrawList& list, Size size) {
    const QSize pixels(size.width, size.height);
    if (!sheet_ || sheet_->size() != pixels)
        for (auto* target : {&sheet_, &picture_, &spare_})
            *target = std::make_unique<QOpenGLFramebufferObject>(pixels);
    if (!sheet_->isValid() || !picture_->isValid() || !spare_->isValid())
        return false;
    glViewport(0, 0, size.width, size.height);
    for (const GLenum test : {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST})
        glDisable(test);
    for (const Pass& pass : list.passes) {
        const bool first = &pass == &list.passes.front();
        atlasEmptied_ = false;
        while (!gather(pass, list.scale, size))
            if (!makeRoom())
                return false;
        if (instances_.empty() && !first)
            continue;
        drawSheet(size);
        layOver(pass, first ? &list.backdrop : nullptr);
    }
    return true;
}

bool GlRenderer::gather(const Pass& pass, double scale, Size size) {
    instances_.clear();
    bool fits = true;
    for (const Batch& batch : pass.batches) {
        const Vec2 corner = batch.page.min * scale - pass.offset;
        batch.backToFront([&](const Sprite& sprite) {
            const IntRect rect =
                devicePixels(sprite.area.rect(), scale, -corner).intersected(IntRect::at({}, size));
            const std::uint32_t tint = pass.tintOf(sprite);
            if (rect.empty() || tint == 0)
                return;
            const std::optional<GLint> place = placeOf(*sprite.art);
            fits = fits && place;
            const Affine toArt = sprite.toDevice(scale, corner).inverse();
            const Vec2 start = toArt(toVec(rect.min) + Vec2{0.5, 0.5}) - sprite.samplingBias();
            instances_.push_back({{rect.min.x, rect.min.y, rect.max.x, rect.max.y},
                                  {narrow(toArt.xAxis.x), narrow(toArt.xAxis.y),
                                   narrow(toArt.yAxis.x), narrow(toArt.yAxis.y)},
                                  {narrow(start.x), narrow(start.y)},
                                  {place.value_or(0), sprite.art->size.width,
                                   sprite.art->size.height, sprite.upright()},
                                  tint});
        });
    }
    return fits;
}

std::optional<GLint> GlRenderer::placeOf(const Art& art) {
    if (const auto found = places_.find(art.id); found != places_.end())
        return found->second;
    const std::int64_t count = std::int64_t{art.size.width} * art.size.height;
    if (atlasUsed_ + count > atlasSize_)
        return std::nullopt;
    glBindBuffer(GL_TEXTURE_BUFFER, atlasBuffer_);
    glBufferSubData(GL_TEXTURE_BUFFER, atlasUsed_ * 4, count * 4, art.pixels.data());
    return places_[art.id] = static_cast<GLint>(std::exchange(atlasUsed_, atlasUsed_ + count));
}

/// Drops all art, much of which may be long unused. If that was tried, it grows the atlas too.
bool GlRenderer::makeRoom() {
    constexpr std::int64_t firstSize = 1 << 23;
    if (std::exchange(atlasEmptied_, true) || atlasSize_ == 0) {
        if (atlasSize_ == atlasLimit_)
            return false;
        atlasSize_ = std::min(std::max(firstSize, 4 * atlasSize_), atlasLimit_);
    }
    places_.clear();
    atlasUsed_ = 0;
    glBindBuffer(GL_TEXTURE_BUFFER, atlasBuffer_);
    glBufferData(GL_TEXTURE_BUFFER, atlasSize_ * 4, nullptr, GL_DYNAMIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, atlasTexture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, atlasBuffer_);
    return glGetError() != GL_OUT_OF_MEMORY;
}

void GlRenderer::drawSheet(Size size) {
    sheet_->bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    spriteProgram_.bind();
    spriteProgram_.setUniformValue("size", QSizeF(size.width, size.height));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_BUFFER, atlasTexture_);
    glBindVertexArray(spriteArray_);
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances_.size() * sizeof(Instance)),
                 instances_.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances_.size()));
    glDisable(GL_BLEND);
}

void GlRenderer::layOver(const Pass& pass, const Backdrop* backdrop) {
    spare_->bind();
    passProgram_.bind();
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, picture_->texture());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, sheet_->texture());
    passProgram_.setUniformValue("picture", 1);
    passProgram_.setUniformValue("first", backdrop != nullptr);
    passProgram_.setUniformValue("blend", static_cast<int>(pass.blend));
    passProgram_.setUniformValue("opacity", narrow(pass.opacity));
    passProgram_.setUniformValue("illumination", illumination);
    if (backdrop) {
        const Affine toUnit = backdrop->map.inverse();
        const std::array rows{narrow(toUnit.xAxis.x), narrow(toUnit.yAxis.x),
                              narrow(toUnit.xAxis.y), narrow(toUnit.yAxis.y)};
        passProgram_.setUniformValue("mapAxes", QMatrix2x2(rows.data()));
        passProgram_.setUniformValue("mapStart", QPointF(toUnit.origin.x, toUnit.origin.y));
        passProgram_.setUniformValue("outside", toVector(backdrop->outside));
        passProgram_.setUniformValue("inside", toVector(backdrop->inside));
    }
    glBindVertexArray(emptyArray_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    std::swap(picture_, spare_);
}

void GlRenderer::present(GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, picture_->width(), picture_->height());
    glDisable(GL_BLEND);
    presentProgram_.bind();
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, picture_->texture());
    glBindVertexArray(emptyArray_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    // QPainter expects to find nothing bound.
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    presentProgram_.release();
}

} // namespace stile
