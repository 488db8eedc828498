#pragma once

#include "core/render/draw_list.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>

#include <unordered_map>

namespace stile {

/// Draws draw lists with OpenGL 3.3: one instanced call for each pass, from one atlas.
/// Its context must be current whenever it is used, made or destroyed.
class GlRenderer : private QOpenGLFunctions_3_3_Core {
public:
    /// Of the context that it needs.
    static QSurfaceFormat format();
    /// Null if the driver cannot run it.
    static std::unique_ptr<GlRenderer> make();
    ~GlRenderer() override;

    /// Keeps the picture for `present`. Fails if its art does not fit the largest atlas.
    bool draw(const DrawList& list, Size size);
    /// Shows the last picture on a framebuffer of its size.
    void present(GLuint framebuffer);

private:
    /// The inputs of sprite.vert.
    struct Instance {
        std::array<GLint, 4> pixels;
        std::array<GLfloat, 4> axes;
        std::array<GLfloat, 2> start;
        std::array<GLint, 4> art;
        std::uint32_t tint;
    };

    GlRenderer() = default;
    bool start();
    /// Fails if the atlas is full.
    bool gather(const Pass& pass, double scale, Size size);
    std::optional<GLint> placeOf(const Art& art);
    bool makeRoom();
    void drawSheet(Size size);
    void layOver(const Pass& pass, const Backdrop* backdrop);

    QOpenGLShaderProgram spriteProgram_;
    QOpenGLShaderProgram passProgram_;
    QOpenGLShaderProgram presentProgram_;
    GLuint spriteArray_ = 0;
    GLuint emptyArray_ = 0;
    GLuint instanceBuffer_ = 0;
    GLuint atlasBuffer_ = 0;
    GLuint atlasTexture_ = 0;

    std::int64_t atlasLimit_ = 0; ///< These three are in pixels.
    std::int64_t atlasSize_ = 0;
    std::int64_t atlasUsed_ = 0;
    bool atlasEmptied_ = false;                       ///< During this pass.
    std::unordered_map<std::uint64_t, GLint> places_; ///< By the art's id.

    std::vector<Instance> instances_;
    std::unique_ptr<QOpenGLFramebufferObject> sheet_;
    std::unique_ptr<QOpenGLFramebufferObject> picture_;
    std::unique_ptr<QOpenGLFramebufferObject> spare_;
};

} // namespace stile
