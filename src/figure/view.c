#include "figure/view.h"

#include <math.h>

#define RADIANS_PER_PIXEL 0.008

SwCamera sw_camera_preset(SwCameraPreset preset)
{
    static const double degrees[][2] = {
        [SW_CAMERA_OBLIQUE] = {57, 25},
        [SW_CAMERA_PLAN] = {0, 90},
        [SW_CAMERA_FRONT] = {0, 0},
        [SW_CAMERA_SIDE] = {90, 0},
    };
    return (SwCamera){
        .azimuth = degrees[preset][0] * G_PI / 180,
        .elevation = degrees[preset][1] * G_PI / 180,
        .zoom = 1,
        .fitted = preset,
    };
}

void sw_camera_orbit(SwCamera *camera, double dx, double dy)
{
    camera->azimuth = remainder(camera->azimuth - dx * RADIANS_PER_PIXEL, 2 * G_PI);
    camera->elevation = CLAMP(camera->elevation + dy * RADIANS_PER_PIXEL, -G_PI_2, G_PI_2);
}

void sw_camera_pan(SwCamera *camera, double dx, double dy, double width, double height)
{
    camera->pan_x += dx / fmax(width, 1);
    camera->pan_y += dy / fmax(height, 1);
}

void sw_camera_zoom(SwCamera *camera, double factor)
{
    const double zoom = CLAMP(camera->zoom * factor, 0.25, 40);
    /* What is in the middle of the frame stays there. */
    camera->pan_x *= zoom / camera->zoom;
    camera->pan_y *= zoom / camera->zoom;
    camera->zoom = zoom;
}

SwView sw_view_default(void)
{
    return (SwView){
        .camera = sw_camera_preset(SW_CAMERA_OBLIQUE),
        .time = NAN,
        .amplitude = 1,
        .cursor = NAN,
    };
}
